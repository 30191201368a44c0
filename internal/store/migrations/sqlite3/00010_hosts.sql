-- +goose Up
ALTER TABLE `players` ADD COLUMN `is_host` bool NOT NULL DEFAULT (false);
CREATE INDEX `player_seen_at_id` ON `players` (`seen_at`, `id`);
CREATE INDEX `player_host` ON `players` (`id`) WHERE is_host;
CREATE TABLE `invitations` (`id` text NOT NULL, `hash` blob NOT NULL, `note` text NOT NULL, `makes_host` bool NOT NULL, `uses` integer NOT NULL, `max_uses` integer NULL, `created_at` integer NOT NULL, `expires_at` integer NULL, PRIMARY KEY (`id`));
CREATE UNIQUE INDEX `invitations_hash_key` ON `invitations` (`hash`);
CREATE TABLE `host_actions` (`id` integer NOT NULL PRIMARY KEY AUTOINCREMENT, `kind` text NOT NULL, `host_id` text NOT NULL, `host_name` text NOT NULL, `subject_id` text NOT NULL, `subject` text NOT NULL, `new_name` text NOT NULL, `created_at` integer NOT NULL);
CREATE INDEX `hostaction_subject_id` ON `host_actions` (`subject_id`);
