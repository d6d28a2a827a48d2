// The list of export formats, by the names that `--format` takes. Each is loaded only when it is used.
import { InputError } from '../../base/errors.js';
import { describeUnknownName } from '../../base/suggestions.js';
import type { ExportFormat } from './export-format.js';

export const EXPORT_FORMATS: Record<string, () => Promise<ExportFormat<unknown>>> = {
  text: async () => (await import('./formats/text.js')).text,
  markdown: async () => (await import('./formats/markdown.js')).markdown,
  images: async () => (await import('./formats/images.js')).images,
  benchmarkdp: async () => (await import('./formats/benchmarkdp.js')).benchmarkdp,
  escibench: async () => (await import('./formats/escibench.js')).escibench,
  olmocr: async () => (await import('./formats/olmocr.js')).olmocr,
  omnidocbench: async () => (await import('./formats/omnidocbench.js')).omnidocbench,
  opendataloader: async () => (await import('./formats/opendataloader.js')).opendataloader,
  'svrd-1': async () => (await import('./formats/svrd/svrd.js')).defineSvrdTask(1),
  'svrd-2': async () => (await import('./formats/svrd/svrd.js')).defineSvrdTask(2),
  'svrd-3': async () => (await import('./formats/svrd/svrd.js')).defineSvrdTask(3),
  'svrd-4': async () => (await import('./formats/svrd/svrd.js')).defineSvrdTask(4),
  funsd: async () => (await import('./formats/funsd.js')).funsd,
  coco: async () => (await import('./formats/coco.js')).coco,
  alto: async () => (await import('./formats/alto.js')).alto,
  huggingface: async () => (await import('./formats/huggingface.js')).huggingface,
  'huggingface-pdf': async () => (await import('./formats/huggingface.js')).huggingfacePdf,
};

export function loadExportFormat(name: string): Promise<ExportFormat<unknown>> {
  const load = Object.hasOwn(EXPORT_FORMATS, name) ? EXPORT_FORMATS[name] : undefined;
  if (load) return load();
  throw new InputError(`--format: ${describeUnknownName('format', name, Object.keys(EXPORT_FORMATS))}`);
}
