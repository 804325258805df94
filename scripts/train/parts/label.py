"""Reads a sentence per line. Prints, for each, the byte offset, tag and role that spaCy gives every token."""

import sys

import spacy

parse = spacy.load("en_core_web_trf", exclude=["ner", "lemmatizer"])
for sentence in parse.pipe(sys.stdin.read().splitlines(), batch_size=64):
    offsets = (len(sentence.text[: token.idx].encode()) for token in sentence)
    print(" ".join(f"{offset}/{token.tag_}/{token.dep_}" for offset, token in zip(offsets, sentence)), flush=True)
