-- AlterTable
ALTER TABLE "Alert" ADD COLUMN     "dismissed" BOOLEAN NOT NULL DEFAULT false;
