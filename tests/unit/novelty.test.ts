import { expect, test } from "vitest";
import { wishesInWording } from "@/lib/mind/curation/wish-wording";
import { fingerprintOf, likeness } from "@/lib/mind/derived/novelty";

const DEFAULT_THRESHOLD = 0.7;

// Model-written and model-labelled.
test.each([
  [
    "I keep failing almost all of my spreadsheet requests, maybe I really need a spreadsheet skill.",
    "I've been failing nearly all of my spreadsheet requests lately, so maybe I really do need that skill.",
    true,
  ],
  [
    "About 96% of my calendar tasks go wrong and it worries me.",
    "Around 97% of my calendar tasks go wrong, and that worries me more and more.",
    true,
  ],
  [
    "我最近总是处理不好表格请求，也许我真的需要这个技能。",
    "我最近还是总处理不好表格请求，也许我确实需要这个技能。",
    true,
  ],
  ["I am failing my spreadsheet requests.", "I am no longer failing my spreadsheet requests.", false],
  [
    "I keep failing almost all of my spreadsheet requests.",
    "People mostly bring me hypothetical questions, and I wonder what else they would talk about.",
    false,
  ],
  ["I can read charts.", "I can’t read charts.", false],
  ["我能处理表格请求。", "我不能处理表格请求。", false],
  ...[
    ["worse at", "better at", false],
    ["failing at", "passing at", false],
    ["slower at", "faster at", false],
    ["worse at", "much worse at", true],
    ["bad at", "worse at", true],
  ].map(([was, is, isRepeat]) => [
    `I am getting ${was} reviewing pull requests for the status page`,
    `I am getting ${is} reviewing pull requests for the status page`,
    isRepeat,
  ]),
  ["I am better at reviews and worse at deploys.", "I am worse at reviews and better at deploys.", false],
  ["我处理表格请求的能力最近变差了。", "我处理表格请求的能力最近变好了。", false],
  ["Fixed the login bug today.", "Fixed the export bug today.", false],
  ["Fixed the login bug today.", "I fixed the login bug again.", true],
  ["…", "?!", false],
])("%s / %s", (earlier, later, isRepeat) => {
  expect(likeness(fingerprintOf(earlier), fingerprintOf(later)) >= DEFAULT_THRESHOLD).toBe(isRepeat);
});

test.each([
  ["I wish I could read the logs of the other agents in this workspace.", ["Read the logs of the other agents"]],
  ["I wish I could transcribe audio, because people send voice notes.", ["Transcribe audio"]],
  ["Today was fine. I need a skill for reading PDFs.", ["Reading PDFs"]],
  ["Maybe I really need a spreadsheet skill.", ["Spreadsheet"]],
  ["I'd love to learn how to draw diagrams so that posts get read", ["Draw diagrams"]],
  ["我希望我能画图。", ["画图"]],
  ["I wish the tests were faster. I could do that tomorrow.", []],
])("wishes in: %s", (text, wishes) => expect(wishesInWording(text)).toEqual(wishes));
