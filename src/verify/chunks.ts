// LibreOffice shows an altChunk only where it is DOCX, but it reads HTML and RTF as files of their own.
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import JSZip from 'jszip';
import PostalMime from 'postal-mime';
import type { LibreOffice } from '../programs/libreoffice.js';

const FOREIGN = /\/afchunk\d+\.(html|mht|rtf)$/;

/** A chunk as a file that LibreOffice opens. */
async function readable(part: JSZip.JSZipObject): Promise<[extension: string, data: string | Uint8Array]> {
  const [extension = '', bytes] = [FOREIGN.exec(part.name)?.[1], await part.async('uint8array')];
  return extension === 'mht' ? ['html', (await PostalMime.parse(bytes)).html ?? ''] : [extension, bytes];
}

/**
 * The files, or for one with such chunks a copy in `scratch`, in which each is LibreOffice's own DOCX of it.
 * A chunk that it cannot read stays as it was, so its text is then found to be missing.
 */
export async function withDocxChunks(
  files: string[],
  office: LibreOffice,
  scratch: string,
  seconds: number,
): Promise<string[]> {
  await rm(scratch, { recursive: true, force: true });
  await mkdir(scratch);
  const chunks: { file: string; name: string; path: string }[] = [];
  const archives = new Map<string, JSZip>();
  for (const file of files.filter((each) => each.endsWith('.docx'))) {
    // A broken file is reported when it is converted.
    const archive = await JSZip.loadAsync(await readFile(file), { checkCRC32: true }).catch(
      () => new JSZip(),
    );
    for (const part of archive.file(FOREIGN)) {
      const [extension, data] = await readable(part);
      const path = join(scratch, `${chunks.length}.${extension}`);
      await writeFile(path, data);
      chunks.push({ file, name: part.name, path });
      archives.set(file, archive);
    }
  }
  if (chunks.length === 0) return files;
  const converted = await office.toDocx(
    chunks.map(({ path }) => path),
    scratch,
    seconds + chunks.length,
  );
  for (const [index, { file, name }] of chunks.entries()) {
    const path = converted[index];
    if (path) archives.get(file)?.file(name, await readFile(path));
  }
  const copyOf = (file: string) => join(scratch, basename(file));
  for (const [file, archive] of archives)
    await writeFile(copyOf(file), await archive.generateAsync({ type: 'uint8array' }));
  return files.map((file) => (archives.has(file) ? copyOf(file) : file));
}
