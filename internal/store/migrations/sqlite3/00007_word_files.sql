-- +goose Up
CREATE TABLE `word_files` (`id` text NOT NULL, `fingerprint` blob NOT NULL, `size` integer NOT NULL, `report` text NOT NULL, `warning` text NOT NULL, `definitions` blob NOT NULL, PRIMARY KEY (`id`));
