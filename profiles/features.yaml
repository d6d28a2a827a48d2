# yaml-language-server: $schema=../schemas/profile.schema.json
format: 1
name: features
description: One small file for each feature, and its plain twin.
coverage: each
