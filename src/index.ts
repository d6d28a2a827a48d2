// The public API.

export { type ArticleResults, scoreArticles } from './bench/escibench/folders.js';
export { type SvrdProtocol, type SvrdResults, scoreSvrd } from './bench/svrd/submission.js';
export { type GenerateOptions, generate, type Summary } from './corpus/generate.js';
export { type ExportOptions, type ExportSummary, exportCorpus } from './export/export.js';
export type { Distribution, MarkupTools, Module, OwnFeature, Transformation } from './extend/types.js';
export { eachFixture, type Fixture, fixtures } from './fixtures.js';
export type { ImageOptions } from './image/options.js';
export { type PageImage, pageImages } from './image/pages.js';
export type { Cell, Document, Element, Run, Style, Text } from './model/document.js';
export { InputError } from './model/errors.js';
export type { Recipe } from './model/profile.js';
export type { Meta, Truth, TruthCell, TruthElement, TruthLine } from './model/truth.js';
export type { Random } from './random/stream.js';
export { loadModel, loadProfile, type Overrides } from './recipe/load.js';
export { type OpenOptions, openModel, openProfile, type Source } from './recipe/open.js';
export { type Measures, type SnippetScore, scoreText, type TextOptions } from './score/text/score.js';
export { type Verification, type VerifyOptions, verify } from './verify/verify.js';
export type { Xml } from './write/xml.js';
