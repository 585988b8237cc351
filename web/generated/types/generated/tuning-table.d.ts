/**
 * One row a tuning name, for building panels. A boolean has no unit and no ranges.
 * @type {readonly {name: keyof import('./abi.js').Tuning, label: string, group: string,
 *   meaning: string, default: number | boolean, unit?: string, min?: number, max?: number,
 *   sliderMin?: number, sliderMax?: number}[]}
 */
export declare const tuningTable: readonly {
    name: keyof import('./abi.js').Tuning;
    label: string;
    group: string;
    meaning: string;
    default: number | boolean;
    unit?: string;
    min?: number;
    max?: number;
    sliderMin?: number;
    sliderMax?: number;
}[];
