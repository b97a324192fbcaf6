-- AlterTable
ALTER TABLE "Trace" ADD COLUMN     "endedAt" TIMESTAMPTZ(3) NOT NULL,
ADD COLUMN     "namedAt" TIMESTAMPTZ(3) NOT NULL,
ADD COLUMN     "namer" TEXT NOT NULL,
ADD COLUMN     "startedAt" TIMESTAMPTZ(3) NOT NULL;

-- CreateIndex
CREATE INDEX "Trace_agentId_sessionId_idx" ON "Trace"("agentId", "sessionId");
