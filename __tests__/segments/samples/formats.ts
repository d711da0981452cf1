export const FORMAT_SAMPLES = {
  "package.json": `
{ «properties Keys name, private»
  "name": "shop", «properties Keys name, private»
  "private": true,
  "jest": { «properties Key jest»
    "verbose": true, «properties Key jest»
    "transform": {
      "ts": "swc" «properties jest > Key jest.transform»
    }
  }
}
`,
  "ci.yml": `
on: push «properties Key on»
jobs:
  build:
    steps:
      - run: make «properties jobs > Key jobs.build»
  # Ships it. «properties jobs > Key jobs.deploy»
  deploy:
    needs: build
    runs-on: linux
    steps:
      - run: make ship
`,
  "playbook.yaml": `
- name: Install nginx
  apt: nginx «other Item name: Install nginx»
`,
  "Cargo.toml": `
edition = "2024" «properties Key edition»
[package]
name = "shop" «other Table package»

# What it needs. «other Table dependencies.serde»
[dependencies.serde]
`,
  "main.tf": `
region = "eu" «properties Key region»
# Holds the logs. «other Block resource "bucket" "logs"»
resource "bucket" "logs" {
  versioning {
    enabled = true «other Block resource "bucket" "logs"»
  }
}
`,
  "guide.md": `
---
title: Guide «other Front matter»
---
# Guide
## Install ##
~~~sh
# not a heading «other Guide > Section "Install"»
~~~

Usage
-----
Run it. «other Guide > Section "Usage"»
`,
  "schema.sql": `
-- One row a buyer; never deleted. «other Statement CREATE TABLE users»
CREATE TABLE IF NOT EXISTS "users" (
  note text DEFAULT 'a;b',
  id int «other Statement CREATE TABLE users»
);
CREATE FUNCTION total() RETURNS int AS $$
  SELECT 1;
$$ LANGUAGE sql; «method Statement CREATE FUNCTION total»
CREATE TRIGGER audit AFTER INSERT ON users BEGIN
  IF 1 THEN SELECT 1; END IF;
  SELECT 2; «method Statement CREATE TRIGGER audit»
END;
delete from shop.orders; «other Statement DELETE shop.orders»
`,
  Dockerfile: `
# syntax=docker/dockerfile:1 «pragma Pragma»
FROM node:24 AS build «other Instruction FROM node:24 AS build»
ENV TOKEN=abc «other Instruction ENV TOKEN»
# Tools. «other Instruction RUN apk add»
RUN --mount=type=cache apk add \\
  # For fetching.
  curl «other Instruction RUN apk add»
COPY <<EOF /notes
RUN nothing «other Instruction COPY <<EOF /notes»
EOF
`,
};
