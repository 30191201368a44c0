-- +goose Up
CREATE TABLE `chats` (`id` integer NOT NULL PRIMARY KEY AUTOINCREMENT, `last_number` integer NOT NULL, `sealed_through` integer NOT NULL, `game_id` integer NOT NULL, CONSTRAINT `chats_games_game` FOREIGN KEY (`game_id`) REFERENCES `games` (`id`) ON DELETE CASCADE);
CREATE UNIQUE INDEX `chat_game_id` ON `chats` (`game_id`);
CREATE TABLE `chat_members` (`id` integer NOT NULL PRIMARY KEY AUTOINCREMENT, `hidden_through` integer NOT NULL, `read_through` integer NOT NULL, `news_at` integer NOT NULL, `game_id` integer NOT NULL, `player_id` text NOT NULL, CONSTRAINT `chat_members_games_game` FOREIGN KEY (`game_id`) REFERENCES `games` (`id`) ON DELETE CASCADE, CONSTRAINT `chat_members_players_player` FOREIGN KEY (`player_id`) REFERENCES `players` (`id`) ON DELETE CASCADE);
CREATE UNIQUE INDEX `chatmember_game_id_player_id` ON `chat_members` (`game_id`, `player_id`);
CREATE INDEX `chatmember_player_id_news_at` ON `chat_members` (`player_id`, `news_at`);
CREATE TABLE `messages` (`id` integer NOT NULL PRIMARY KEY AUTOINCREMENT, `number` integer NOT NULL, `seat` integer NOT NULL, `text` text NOT NULL, `idempotency_key` text NULL, `sent_at` integer NOT NULL, `game_id` integer NOT NULL, `sender_id` text NOT NULL, CONSTRAINT `messages_games_game` FOREIGN KEY (`game_id`) REFERENCES `games` (`id`) ON DELETE CASCADE, CONSTRAINT `messages_players_sender` FOREIGN KEY (`sender_id`) REFERENCES `players` (`id`) ON DELETE CASCADE);
CREATE UNIQUE INDEX `message_game_id_number` ON `messages` (`game_id`, `number`);
CREATE UNIQUE INDEX `message_sender_id_game_id_idempotency_key` ON `messages` (`sender_id`, `game_id`, `idempotency_key`);
