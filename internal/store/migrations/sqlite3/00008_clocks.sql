-- +goose Up
ALTER TABLE `games` ADD COLUMN `clock_seconds` integer NOT NULL DEFAULT (0);
ALTER TABLE `games` ADD COLUMN `increment_seconds` integer NOT NULL DEFAULT (0);
ALTER TABLE `games` ADD COLUMN `overtime_seconds` integer NOT NULL DEFAULT (0);
ALTER TABLE `games` ADD COLUMN `times_left` text NULL;
