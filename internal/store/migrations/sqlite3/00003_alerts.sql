-- +goose Up
CREATE TABLE `jobs` (`id` text NOT NULL, `payload` blob NOT NULL, `due_at` integer NOT NULL, `tries` integer NOT NULL, `stamp` text NOT NULL, PRIMARY KEY (`id`));
CREATE INDEX `job_due_at` ON `jobs` (`due_at`);
CREATE TABLE `push_subscriptions` (`id` text NOT NULL, `endpoint` text NOT NULL, `public_key` text NOT NULL, `secret` text NOT NULL, `origin` text NOT NULL, `language` text NOT NULL, `added_at` integer NOT NULL, `session_id` text NOT NULL, PRIMARY KEY (`id`), CONSTRAINT `push_subscriptions_sessions_push_subscriptions` FOREIGN KEY (`session_id`) REFERENCES `sessions` (`id`) ON DELETE CASCADE);
CREATE UNIQUE INDEX `push_subscriptions_endpoint_key` ON `push_subscriptions` (`endpoint`);
CREATE INDEX `pushsubscription_session_id` ON `push_subscriptions` (`session_id`);
CREATE TABLE `looks` (`id` integer NOT NULL PRIMARY KEY AUTOINCREMENT, `game_code` text NOT NULL, `seen_at` integer NOT NULL, `ongoing` bool NOT NULL, `session_id` text NOT NULL, CONSTRAINT `looks_sessions_looks` FOREIGN KEY (`session_id`) REFERENCES `sessions` (`id`) ON DELETE CASCADE);
CREATE UNIQUE INDEX `look_session_id_game_code` ON `looks` (`session_id`, `game_code`);
