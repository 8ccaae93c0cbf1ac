// The page's own words.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { PHRASES } from "../../examples/web/base/phrases.js";

test("every phrase has three languages, with the same placeholders", () => {
  for (const [word, phrases] of Object.entries(PHRASES)) {
    const placeholders = phrases.map((phrase) => String(phrase.match(/\{\d\}/g)?.sort()));
    assert.deepEqual(placeholders, Array(3).fill(placeholders[0]), word);
  }
});

test("every phrase is used", () => {
  const folder = new URL("../../examples/web/", import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((file) => /(?<!phrases)\.js$/.test(file));
  const code = files.map((file) => readFileSync(new URL(file, folder), "utf8")).join("");
  assert.deepEqual(
    Object.keys(PHRASES).filter((word) => !new RegExp(`"${word}"|\\b${word}: \\d`).test(code)),
    [],
  );
});
