export const DPI = { min: 36, max: 600, usual: 150 };

export const IMAGE_FORMATS = ['png', 'jpeg'] as const;

export interface ImageOptions {
  /** By default 150. */
  dpi?: number;
  /** By default PNG for a clean page, and JPEG for a scan. */
  format?: (typeof IMAGE_FORMATS)[number];
}
