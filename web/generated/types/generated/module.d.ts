/** @type {{deflatedBase64: string, streamStarts: number[], byteLength: number}} */
export declare const packed: {
    deflatedBase64: string;
    streamStarts: number[];
    byteLength: number;
};
