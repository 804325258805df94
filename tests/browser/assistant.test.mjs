import { describe, expect } from "vitest";
import { FORMATS, chatServer } from "../assistant/chat-server.mjs";
import { SCENARIOS, STEP_CAP } from "../assistant/scenarios.mjs";
import { vaultFor } from "../assistant/vault.mjs";
import { AssistantPane } from "./assistant-pane.mjs";
import { test } from "./fixture.mjs";

const ROUTES = FORMATS.flatMap((format) => ["fetch", "requestUrl"].map((transport) => [format, transport]));

describe.for(ROUTES)("in the %s format, through %s", ([format, transport]) => {
  test.for(SCENARIOS)("%s", async ([, scenario], { start }) => {
    const allowsPages = transport === "fetch";
    const server = await chatServer({ allowsPages });
    const obsidian = await start(vaultFor(server, format, { assistantStepCap: STEP_CAP }), { server });
    await scenario({ server, user: await AssistantPane.open(obsidian) });
    expect(new Set(server.chats.map(({ isFromPage }) => isFromPage))).toEqual(new Set([allowsPages]));
  });
});
