// Model-written, after reading the docs and before running any. The search has not been tuned on them.

/** Each with what a passage must hold to count as right. */
export const ANSWERED: [question: string, right: RegExp][] = [
  ["What is evenness?", /Shannon entropy/],
  ["How is a skill's strength calculated?", /lower end of the 95% Wilson/],
  ["What does a hollow dot mean?", /under five judged/],
  ["When is a wish acquired?", /strength of 50%/],
  ["What is trigger coverage?", /known motive/],
  ["Does a pinned snapshot ever change?", /never changes/],
  ["Which day do weeks begin on?", /Monday/],
  ["How do I replace the operator token?", /To replace it/],
  ["Can a share link expire?", /expire and be revoked/],
  ["What does pruning erase?", /Pruning erases/],
  ["Which Postgres version do I need?", /15 or later/],
  ["How do I back up my data?", /Back up with/],
  ["Where is the data folder on macOS?", /Application Support/],
  ["How do I run it behind a proxy?", /MINDPAGE_PUBLIC_URL/],
  ["Is gRPC supported?", /no gRPC/],
  ["Is it safe to run an import again?", /doubles nothing/],
  ["Are tool inputs and outputs kept?", /keeps only the program/],
  ["When does Claude Code delete old transcripts?", /after 30 days/],
  ["What is the default threshold for repeated thoughts?", /70% of its terms/],
  ["Which key undoes a tag?", /undoes/],
];

/** Five from elsewhere, and fifteen in the docs' own vocabulary, which are the harder ones. */
export const UNANSWERED = [
  "What is the capital of Australia?",
  "How do I bake sourdough bread?",
  "Who won the 2018 World Cup?",
  "Why is the sky blue?",
  "What time is it?",
  "How much does a licence cost?",
  "Is there a mobile app?",
  "How do I deploy to Kubernetes?",
  "Can I use MySQL as the database?",
  "How do I sign in with Google?",
  "How do I import Cursor transcripts?",
  "Can I change the colour of the portrait?",
  "How do I export the portrait as a PDF?",
  "Is the database encrypted?",
  "How do I add a second operator?",
  "Can a viewer comment on a share link?",
  "How many tokens did a session use?",
  "How do I translate the page into French?",
  "Who maintains the project?",
  "Which skill is my agent best at?",
];
