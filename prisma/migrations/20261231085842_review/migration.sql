-- AlterTable
ALTER TABLE "Agent" ADD COLUMN     "reviewDueAt" TIMESTAMPTZ(3),
ADD COLUMN     "reviewFailure" TEXT,
ADD COLUMN     "reviewStartedAt" TIMESTAMPTZ(3),
ADD COLUMN     "reviewWith" TEXT;

-- AlterTable
ALTER TABLE "Session" ADD COLUMN     "markedOutcome" "SessionOutcome",
ADD COLUMN     "markedReason" TEXT,
ADD COLUMN     "markedTrigger" TEXT;

-- CreateTable
CREATE TABLE "Review" (
    "agentId" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "model" TEXT NOT NULL,
    "proposals" JSONB NOT NULL,
    "counts" JSONB NOT NULL,
    "accepted" BOOLEAN NOT NULL DEFAULT false,
    "replaced" JSONB NOT NULL DEFAULT '[]',

    CONSTRAINT "Review_pkey" PRIMARY KEY ("agentId","id")
);

-- CreateTable
CREATE TABLE "HomeSample" (
    "agentId" INTEGER NOT NULL,
    "source" TEXT NOT NULL,
    "sample" JSONB NOT NULL,

    CONSTRAINT "HomeSample_pkey" PRIMARY KEY ("agentId","source")
);

-- AddForeignKey
ALTER TABLE "Review" ADD CONSTRAINT "Review_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "HomeSample" ADD CONSTRAINT "HomeSample_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;
