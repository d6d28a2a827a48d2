# yaml-language-server: $schema=../schemas/profile.schema.json
format: 1
name: pairwise
description: Few documents in which every feasible pair of features meets.
coverage: pairs
