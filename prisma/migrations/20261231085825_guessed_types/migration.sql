-- DropIndex
DROP INDEX "Session_agentId_excludedBy_manualType_declaredType_idx";

-- AlterTable
ALTER TABLE "Session" ADD COLUMN     "guessReason" TEXT,
ADD COLUMN     "guessedType" TEXT,
ADD COLUMN     "isGuess" BOOLEAN NOT NULL DEFAULT false;

-- CreateIndex
CREATE INDEX "Session_agentId_excludedBy_manualType_declaredType_inferred_idx" ON "Session"("agentId", "excludedBy", "manualType", "declaredType", "inferredType");

-- Types that a preset gave are marked as guesses.
INSERT INTO "Job" ("agentId", id, kind, state, progress)
SELECT id, gen_random_uuid(), 'sweep', '{"stages": ["types"], "index": 0, "after": null}', 0
FROM "Agent" WHERE "typeRulesChosen";
