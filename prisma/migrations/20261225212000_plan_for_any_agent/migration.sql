-- With statistics on "agentId", the planner believes that an agent it has not seen yet has one row. It then looks up
-- each record of a batch by scanning all of that agent's, which made a first import take ten times as long.
ALTER TABLE "Session" ALTER COLUMN "agentId" SET STATISTICS 0;
ALTER TABLE "Attempt" ALTER COLUMN "agentId" SET STATISTICS 0;
ALTER TABLE "Reflection" ALTER COLUMN "agentId" SET STATISTICS 0;
