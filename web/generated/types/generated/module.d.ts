/** @type {{deflatedBase64: string, streamStarts: number[], byteLength: number}} */
export const packed: {
    deflatedBase64: string;
    streamStarts: number[];
    byteLength: number;
};
