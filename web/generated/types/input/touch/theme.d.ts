export declare const COLOR = "var(--surefoot-touch-color, #fff)";
export declare const FILL = "var(--surefoot-touch-fill, rgb(16 22 32 / 0.38))";
export declare const ACCENT = "var(--surefoot-touch-accent, rgb(255 176 59 / 0.85))";
/** Every length of the controls is in em, so that this one sizes them all. */
export declare const SIZE = "calc(16px * var(--surefoot-touch-scale, 1))";
/**
 * @param {Element} parent
 * @param {Partial<CSSStyleDeclaration>} style
 */
export declare function addBox(parent: Element, style: Partial<CSSStyleDeclaration>): HTMLDivElement;
/**
 * A disc whose centre is at its `left` and `top`: by default, the middle of its parent.
 * @param {Element} parent
 * @param {number} radius In em.
 * @param {Partial<CSSStyleDeclaration>} [style]
 */
export declare function addDisc(parent: Element, radius: number, style?: Partial<CSSStyleDeclaration>): HTMLDivElement;
/**
 * @param {Element} element
 * @returns {{x: number, y: number, radius: number}} Pixels, in the window.
 */
export declare function circleOf(element: Element): {
    x: number;
    y: number;
    radius: number;
};
