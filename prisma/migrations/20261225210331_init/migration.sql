-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "public";

-- CreateEnum
CREATE TYPE "GateMode" AS ENUM ('off', 'watch', 'enforce');

-- CreateEnum
CREATE TYPE "NameKind" AS ENUM ('type', 'trigger', 'skill', 'wish');

-- CreateEnum
CREATE TYPE "LeafKind" AS ENUM ('tool', 'verb', 'noun');

-- CreateEnum
CREATE TYPE "ForestAction" AS ENUM ('graft', 'replace', 'prune');

-- CreateEnum
CREATE TYPE "Rung" AS ENUM ('tool', 'leaf', 'model', 'miss');

-- CreateEnum
CREATE TYPE "Verdict" AS ENUM ('granted', 'refused', 'watched', 'request', 'focus');

-- CreateEnum
CREATE TYPE "NoteAuthor" AS ENUM ('agent', 'operator', 'model', 'composed');

-- CreateEnum
CREATE TYPE "SessionOutcome" AS ENUM ('completed', 'partial', 'failed', 'idle');

-- CreateEnum
CREATE TYPE "AttemptOutcome" AS ENUM ('ok', 'failed', 'declined', 'unknown');

-- CreateTable
CREATE TABLE "Milestone" (
    "name" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Milestone_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "Agent" (
    "id" SERIAL NOT NULL,
    "slug" TEXT NOT NULL,
    "instance" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "timeZone" TEXT NOT NULL DEFAULT 'UTC',
    "demo" BOOLEAN NOT NULL DEFAULT false,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "gateMode" "GateMode" NOT NULL DEFAULT 'watch',
    "maxStreak" INTEGER NOT NULL DEFAULT 3,
    "avoidLast" INTEGER NOT NULL DEFAULT 0,
    "window" INTEGER NOT NULL DEFAULT 20,
    "exemptRequests" BOOLEAN NOT NULL DEFAULT true,
    "repeatThreshold" DOUBLE PRECISION NOT NULL DEFAULT 0.7,
    "liftedExclusions" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "typeRulesChosen" BOOLEAN NOT NULL DEFAULT false,
    "restoredFrom" TEXT,
    "reflectEveryHours" INTEGER,
    "reflectDueAt" TIMESTAMPTZ(3),
    "reflectFailure" TEXT,
    "alertWebhook" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Agent_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AgentKey" (
    "id" TEXT NOT NULL,
    "agentId" INTEGER NOT NULL,
    "hash" TEXT NOT NULL,
    "hint" TEXT NOT NULL,
    "label" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "AgentKey_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Share" (
    "id" TEXT NOT NULL,
    "agentId" INTEGER NOT NULL,
    "hash" TEXT NOT NULL,
    "label" TEXT,
    "snapshot" TEXT,
    "hiddenSkills" TEXT[],
    "hideWishes" BOOLEAN NOT NULL,
    "includeActivity" BOOLEAN NOT NULL,
    "expiresAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Share_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Name" (
    "agentId" INTEGER NOT NULL,
    "kind" "NameKind" NOT NULL,
    "key" TEXT NOT NULL,
    "seq" SERIAL NOT NULL,
    "spelling" TEXT NOT NULL,
    "label" TEXT,
    "mergedInto" TEXT,
    "archived" BOOLEAN NOT NULL DEFAULT false,
    "chosen" BOOLEAN NOT NULL DEFAULT false,
    "dormant" BOOLEAN NOT NULL DEFAULT false,
    "emoji" TEXT,
    "floor" DOUBLE PRECISION,
    "group" TEXT,
    "linkedSkill" TEXT,
    "wishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Name_pkey" PRIMARY KEY ("agentId","kind","key")
);

-- CreateTable
CREATE TABLE "TargetSet" (
    "agentId" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "effectiveFrom" TIMESTAMPTZ(3),
    "weights" JSONB NOT NULL,

    CONSTRAINT "TargetSet_pkey" PRIMARY KEY ("agentId","id")
);

-- CreateTable
CREATE TABLE "ExclusionRule" (
    "agentId" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "field" TEXT NOT NULL,
    "match" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ExclusionRule_pkey" PRIMARY KEY ("agentId","id")
);

-- CreateTable
CREATE TABLE "TypeRule" (
    "agentId" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "type" TEXT NOT NULL,
    "field" TEXT NOT NULL,
    "words" TEXT[],
    "minShare" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "TypeRule_pkey" PRIMARY KEY ("agentId","position")
);

-- CreateTable
CREATE TABLE "Pin" (
    "agentId" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "period" JSONB NOT NULL,
    "mind" JSONB NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Pin_pkey" PRIMARY KEY ("agentId","id")
);

-- CreateTable
CREATE TABLE "Mark" (
    "agentId" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "day" TEXT NOT NULL,

    CONSTRAINT "Mark_pkey" PRIMARY KEY ("agentId","id")
);

-- CreateTable
CREATE TABLE "Leaf" (
    "agentId" INTEGER NOT NULL,
    "slug" TEXT NOT NULL,
    "kind" "LeafKind" NOT NULL,
    "branch" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "content" TEXT,
    "skill" TEXT,
    "hash" TEXT NOT NULL,
    "graftedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Leaf_pkey" PRIMARY KEY ("agentId","slug")
);

-- CreateTable
CREATE TABLE "Passage" (
    "agentId" INTEGER NOT NULL,
    "id" BIGSERIAL NOT NULL,
    "leaf" TEXT NOT NULL,
    "start" INTEGER NOT NULL,
    "end" INTEGER NOT NULL,
    "terms" tsvector,
    "name" tsvector,

    CONSTRAINT "Passage_pkey" PRIMARY KEY ("agentId","id")
);

-- CreateTable
CREATE TABLE "ForestEvent" (
    "agentId" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "action" "ForestAction" NOT NULL,
    "leaf" TEXT NOT NULL,
    "hash" TEXT NOT NULL,

    CONSTRAINT "ForestEvent_pkey" PRIMARY KEY ("agentId","id")
);

-- CreateTable
CREATE TABLE "Answer" (
    "agentId" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "question" TEXT,
    "topic" TEXT,
    "rung" "Rung" NOT NULL,
    "leaf" TEXT,
    "ms" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Answer_pkey" PRIMARY KEY ("agentId","id")
);

-- CreateTable
CREATE TABLE "Decision" (
    "agentId" INTEGER NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "sessionId" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "trigger" TEXT,
    "project" TEXT,
    "verdict" "Verdict" NOT NULL,
    "rule" TEXT,
    "reason" TEXT,
    "steered" BOOLEAN NOT NULL,
    "answer" JSONB NOT NULL,

    CONSTRAINT "Decision_pkey" PRIMARY KEY ("agentId","at")
);

-- CreateTable
CREATE TABLE "SessionAlias" (
    "agentId" INTEGER NOT NULL,
    "alias" TEXT NOT NULL,
    "sessionId" TEXT NOT NULL,

    CONSTRAINT "SessionAlias_pkey" PRIMARY KEY ("agentId","alias")
);

-- CreateTable
CREATE TABLE "StrayType" (
    "agentId" INTEGER NOT NULL,
    "key" TEXT NOT NULL,

    CONSTRAINT "StrayType_pkey" PRIMARY KEY ("agentId","key")
);

-- CreateTable
CREATE TABLE "Focus" (
    "agentId" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "type" TEXT,
    "project" TEXT,
    "until" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Focus_pkey" PRIMARY KEY ("agentId","id")
);

-- CreateTable
CREATE TABLE "Direction" (
    "agentId" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "seq" SERIAL NOT NULL,
    "type" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "byAgent" BOOLEAN NOT NULL,
    "usedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Direction_pkey" PRIMARY KEY ("agentId","id")
);

-- CreateTable
CREATE TABLE "Alert" (
    "agentId" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    "openedAt" TIMESTAMPTZ(3) NOT NULL,
    "resolvedAt" TIMESTAMPTZ(3),
    "unsent" TEXT[],
    "sendAfter" TIMESTAMPTZ(3) NOT NULL,
    "failure" TEXT,

    CONSTRAINT "Alert_pkey" PRIMARY KEY ("agentId","id")
);

-- CreateTable
CREATE TABLE "NoteVersion" (
    "agentId" INTEGER NOT NULL,
    "person" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "author" "NoteAuthor" NOT NULL,
    "model" TEXT,
    "narrative" TEXT NOT NULL,
    "values" TEXT[],
    "affectCauses" JSONB NOT NULL,
    "openQuestions" TEXT[],
    "evidence" TEXT,

    CONSTRAINT "NoteVersion_pkey" PRIMARY KEY ("agentId","person","version")
);

-- CreateTable
CREATE TABLE "Echo" (
    "agentId" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "person" TEXT,
    "words" INTEGER NOT NULL,
    "phrase" TEXT,

    CONSTRAINT "Echo_pkey" PRIMARY KEY ("agentId","id")
);

-- CreateTable
CREATE TABLE "Session" (
    "agentId" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "seq" BIGSERIAL NOT NULL,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "endedAt" TIMESTAMPTZ(3),
    "declaredType" TEXT,
    "inferredType" TEXT,
    "inferredReason" TEXT,
    "manualType" TEXT,
    "declaredTrigger" TEXT,
    "inferredTrigger" TEXT,
    "manualTrigger" TEXT,
    "declaredProject" TEXT,
    "manualProject" TEXT,
    "wake" TEXT,
    "summary" TEXT,
    "outcome" "SessionOutcome",
    "selfTest" BOOLEAN,
    "manualExcluded" BOOLEAN,
    "excludedBy" TEXT,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("agentId","id")
);

-- CreateTable
CREATE TABLE "Attempt" (
    "agentId" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "seq" BIGSERIAL NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "skill" TEXT NOT NULL,
    "outcome" "AttemptOutcome" NOT NULL,
    "topic" TEXT,
    "sessionId" TEXT,
    "note" TEXT,
    "selfTest" BOOLEAN,
    "manualExcluded" BOOLEAN,
    "excludedBy" TEXT,

    CONSTRAINT "Attempt_pkey" PRIMARY KEY ("agentId","id")
);

-- CreateTable
CREATE TABLE "Reflection" (
    "agentId" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "seq" BIGSERIAL NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "text" TEXT NOT NULL,
    "wishes" TEXT[],
    "manualWishes" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "skills" JSONB,
    "sessionId" TEXT,
    "selfTest" BOOLEAN,
    "repeatOf" TEXT,
    "manualRepeat" BOOLEAN,
    "manualExcluded" BOOLEAN,
    "excludedBy" TEXT,

    CONSTRAINT "Reflection_pkey" PRIMARY KEY ("agentId","id")
);

-- CreateTable
CREATE TABLE "DayTally" (
    "agentId" INTEGER NOT NULL,
    "day" TEXT NOT NULL,
    "startsAt" TIMESTAMPTZ(3) NOT NULL,
    "endsAt" TIMESTAMPTZ(3) NOT NULL,
    "clean" JSON NOT NULL,
    "raw" JSON,

    CONSTRAINT "DayTally_pkey" PRIMARY KEY ("agentId","day")
);

-- CreateTable
CREATE TABLE "StaleDay" (
    "agentId" INTEGER NOT NULL,
    "date" DATE NOT NULL,

    CONSTRAINT "StaleDay_pkey" PRIMARY KEY ("agentId","date")
);

-- CreateTable
CREATE TABLE "Source" (
    "agentId" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "format" TEXT NOT NULL,
    "deliveredAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Source_pkey" PRIMARY KEY ("agentId","name")
);

-- CreateTable
CREATE TABLE "Trace" (
    "agentId" INTEGER NOT NULL,
    "traceId" TEXT NOT NULL,
    "sessionId" TEXT NOT NULL,
    "namer" TEXT NOT NULL,
    "namedAt" TIMESTAMPTZ(3) NOT NULL,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "endedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Trace_pkey" PRIMARY KEY ("agentId","traceId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Agent_slug_key" ON "Agent"("slug");

-- CreateIndex
CREATE UNIQUE INDEX "AgentKey_hash_key" ON "AgentKey"("hash");

-- CreateIndex
CREATE INDEX "AgentKey_agentId_idx" ON "AgentKey"("agentId");

-- CreateIndex
CREATE UNIQUE INDEX "Share_hash_key" ON "Share"("hash");

-- CreateIndex
CREATE INDEX "Share_agentId_idx" ON "Share"("agentId");

-- CreateIndex
CREATE INDEX "Passage_agentId_leaf_idx" ON "Passage"("agentId", "leaf");

-- CreateIndex
CREATE INDEX "Passage_terms_idx" ON "Passage" USING GIN ("terms");

-- CreateIndex
CREATE INDEX "Passage_name_idx" ON "Passage" USING GIN ("name");

-- CreateIndex
CREATE INDEX "ForestEvent_agentId_at_idx" ON "ForestEvent"("agentId", "at");

-- CreateIndex
CREATE INDEX "ForestEvent_agentId_leaf_idx" ON "ForestEvent"("agentId", "leaf");

-- CreateIndex
CREATE INDEX "Answer_agentId_at_idx" ON "Answer"("agentId", "at");

-- CreateIndex
CREATE INDEX "Answer_agentId_leaf_idx" ON "Answer"("agentId", "leaf");

-- CreateIndex
CREATE INDEX "Decision_agentId_sessionId_idx" ON "Decision"("agentId", "sessionId");

-- CreateIndex
CREATE INDEX "Decision_agentId_steered_sessionId_idx" ON "Decision"("agentId", "steered", "sessionId");

-- CreateIndex
CREATE INDEX "Echo_agentId_at_idx" ON "Echo"("agentId", "at");

-- CreateIndex
CREATE INDEX "Session_agentId_startedAt_seq_idx" ON "Session"("agentId", "startedAt", "seq");

-- CreateIndex
CREATE INDEX "Attempt_agentId_at_seq_idx" ON "Attempt"("agentId", "at", "seq");

-- CreateIndex
CREATE INDEX "Attempt_agentId_skill_at_idx" ON "Attempt"("agentId", "skill", "at");

-- CreateIndex
CREATE INDEX "Attempt_agentId_sessionId_idx" ON "Attempt"("agentId", "sessionId");

-- CreateIndex
CREATE INDEX "Reflection_agentId_at_seq_idx" ON "Reflection"("agentId", "at", "seq");

-- CreateIndex
CREATE INDEX "Reflection_agentId_sessionId_idx" ON "Reflection"("agentId", "sessionId");

-- CreateIndex
CREATE INDEX "Reflection_agentId_repeatOf_idx" ON "Reflection"("agentId", "repeatOf");

-- CreateIndex
CREATE INDEX "Trace_agentId_sessionId_idx" ON "Trace"("agentId", "sessionId");

-- AddForeignKey
ALTER TABLE "AgentKey" ADD CONSTRAINT "AgentKey_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Share" ADD CONSTRAINT "Share_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Name" ADD CONSTRAINT "Name_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TargetSet" ADD CONSTRAINT "TargetSet_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ExclusionRule" ADD CONSTRAINT "ExclusionRule_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TypeRule" ADD CONSTRAINT "TypeRule_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Pin" ADD CONSTRAINT "Pin_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Mark" ADD CONSTRAINT "Mark_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Leaf" ADD CONSTRAINT "Leaf_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Passage" ADD CONSTRAINT "Passage_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ForestEvent" ADD CONSTRAINT "ForestEvent_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Answer" ADD CONSTRAINT "Answer_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Decision" ADD CONSTRAINT "Decision_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SessionAlias" ADD CONSTRAINT "SessionAlias_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StrayType" ADD CONSTRAINT "StrayType_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Focus" ADD CONSTRAINT "Focus_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Direction" ADD CONSTRAINT "Direction_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Alert" ADD CONSTRAINT "Alert_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "NoteVersion" ADD CONSTRAINT "NoteVersion_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Echo" ADD CONSTRAINT "Echo_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Attempt" ADD CONSTRAINT "Attempt_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Reflection" ADD CONSTRAINT "Reflection_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DayTally" ADD CONSTRAINT "DayTally_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StaleDay" ADD CONSTRAINT "StaleDay_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Source" ADD CONSTRAINT "Source_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Trace" ADD CONSTRAINT "Trace_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;
