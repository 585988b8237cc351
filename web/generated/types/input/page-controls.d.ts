/**
 * Whether the focused element has a use for this key.
 * @param {KeyboardEvent} event
 */
export declare function isKeyForPage(event: KeyboardEvent): boolean;
/**
 * Whether a pointer event is on a control that lies inside the element listened to.
 * @param {Event} event
 */
export declare function isPointerForPage(event: Event): boolean;
/**
 * Not `instanceof`, which fails for an element of another frame.
 * @param {any} value
 * @returns {value is HTMLElement}
 */
export declare function isElement(value: any): value is HTMLElement;
