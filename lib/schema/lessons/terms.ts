// Kept apart from the schemas, so that a page can use these without loading zod.

export const LESSON_LIMITS = {
  textLength: 300,
  phraseLength: 200,
  places: 20,
  kept: 200,
  written: 1000,
  sessionsOfConversation: 1000,
};
