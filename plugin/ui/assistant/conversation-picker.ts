import { type App, FuzzySuggestModal } from "obsidian";
import type { ListedConversation } from "../../../pkg/revenant.js";

export class ConversationPicker extends FuzzySuggestModal<ListedConversation> {
  constructor(
    app: App,
    private readonly conversations: ListedConversation[],
    private readonly choose: (path: string) => void,
  ) {
    super(app);
    this.setPlaceholder("Find a conversation");
    this.emptyStateText = conversations.length > 0 ? "No conversation matches." : "No conversation has been saved yet.";
  }

  getItems(): ListedConversation[] {
    return this.conversations;
  }

  getItemText({ title }: ListedConversation): string {
    return title;
  }

  onChooseItem({ path }: ListedConversation): void {
    this.choose(path);
  }
}
