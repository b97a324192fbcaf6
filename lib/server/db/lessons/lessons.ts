import type { Halves, LessonVerdict } from "../../../schema/lessons/lessons";
import type { Db } from "../client";
import type { Lesson } from "../generated/client";

export type LessonRow = Omit<Lesson, "verdict" | "halves"> & { verdict: LessonVerdict | null; halves: Halves | null };
type Changes = Partial<Pick<LessonRow, "trial" | "verdict" | "decidedAt" | "stoppedAt"> & { halves: Halves }>;

/** Oldest first. */
export async function findLessons(db: Db, agentId: number): Promise<LessonRow[]> {
  return (await db.lesson.findMany({
    where: { agentId },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  })) as LessonRow[];
}

export async function insertLesson(db: Db, data: Omit<LessonRow, "halves" | "decidedAt" | "stoppedAt">): Promise<void> {
  await db.lesson.createMany({ data });
}

export async function updateLesson(db: Db, { agentId, id }: LessonRow, data: Changes): Promise<void> {
  await db.lesson.updateMany({ where: { agentId, id }, data });
}

export async function deleteLesson(db: Db, { agentId, id }: LessonRow): Promise<void> {
  await db.lesson.deleteMany({ where: { agentId, id } });
}
