-- CreateTable
CREATE TABLE "Lesson" (
    "agentId" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "signature" TEXT,
    "phrase" TEXT,
    "isCorrection" BOOLEAN NOT NULL DEFAULT false,
    "projects" TEXT[],
    "jobs" TEXT[],
    "trial" BOOLEAN NOT NULL,
    "verdict" TEXT,
    "decidedAt" TIMESTAMPTZ(3),
    "halves" JSONB,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "stoppedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Lesson_pkey" PRIMARY KEY ("agentId","id")
);

-- CreateTable
CREATE TABLE "Handout" (
    "agentId" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "sessions" TEXT[],
    "given" TEXT[],
    "tossed" TEXT[],

    CONSTRAINT "Handout_pkey" PRIMARY KEY ("agentId","id")
);

-- CreateTable
CREATE TABLE "WrittenLesson" (
    "agentId" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "file" TEXT NOT NULL,
    "text" TEXT,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "datedBy" TEXT NOT NULL,
    "importIds" TEXT[],

    CONSTRAINT "WrittenLesson_pkey" PRIMARY KEY ("agentId","file","id")
);

-- CreateIndex
CREATE INDEX "Handout_agentId_at_idx" ON "Handout"("agentId", "at");

-- AddForeignKey
ALTER TABLE "Lesson" ADD CONSTRAINT "Lesson_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Handout" ADD CONSTRAINT "Handout_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "WrittenLesson" ADD CONSTRAINT "WrittenLesson_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;
