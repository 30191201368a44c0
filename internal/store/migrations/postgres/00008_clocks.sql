-- +goose Up
ALTER TABLE "games" ADD COLUMN "clock_seconds" bigint NOT NULL DEFAULT 0, ADD COLUMN "increment_seconds" bigint NOT NULL DEFAULT 0, ADD COLUMN "overtime_seconds" bigint NOT NULL DEFAULT 0, ADD COLUMN "times_left" character varying NULL;
