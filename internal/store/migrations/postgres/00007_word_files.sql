-- +goose Up
CREATE TABLE "word_files" ("id" character varying NOT NULL, "fingerprint" bytea NOT NULL, "size" bigint NOT NULL, "report" character varying NOT NULL, "warning" character varying NOT NULL, "definitions" bytea NOT NULL, PRIMARY KEY ("id"));
