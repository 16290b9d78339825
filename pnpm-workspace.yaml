packages:
  - apps/*
  - examples/*
  - packages/*
  - tools/*

catalog:
  "@modelcontextprotocol/server": 2.6.0
  ajv: 8.21.0
  zod: 4.6.7

onlyBuiltDependencies:
  - esbuild
  - nx

ignoredBuiltDependencies:
  - msgpackr-extract
