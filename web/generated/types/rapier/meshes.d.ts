export type Mesh = {
    positions: ArrayLike<number>;
    indices: ArrayLike<number>;
};
/**
 * @param {number} radius
 * @param {number} halfHeight
 * @returns {Mesh}
 */
export declare function coneMesh(radius: number, halfHeight: number): Mesh;
/**
 * Moves each face of a convex mesh out by `border`, and closes the gaps with bevels.
 * @param {Mesh} mesh
 * @param {number} border
 * @returns {{positions: ArrayLike<number>, indices?: ArrayLike<number>}}
 */
export declare function inflate(mesh: Mesh, border: number): {
    positions: ArrayLike<number>;
    indices?: ArrayLike<number>;
};
