/** @typedef {[x: number, y: number, z: number]} Triple */

/** @param {{ position: Triple, size: Triple, color: string }} props */
function Box({ position, size, color }) {
  return (
    <mesh position={position}>
      <boxGeometry args={size} />
      <meshLambertMaterial color={color} />
    </mesh>
  );
}

/** A walled yard, with stairs to climb and a crate to jump on. */
export function Level() {
  return (
    <>
      <Box position={[0, -0.5, 0]} size={[14, 1, 14]} color="darkseagreen" />
      {[-6.5, 6.5].map((side) => (
        <group key={side}>
          <Box position={[0, 2, side]} size={[12, 4, 1]} color="wheat" />
          <Box position={[side, 2, 0]} size={[1, 4, 14]} color="wheat" />
        </group>
      ))}
      {[1, 2, 3, 4, 5].map((n) => (
        <Box key={n} position={[-3, n / 8, -n / 2]} size={[2, n / 4, 0.5]} color="steelblue" />
      ))}
      <Box position={[2.5, 0.4, -1]} size={[1.5, 0.8, 1.5]} color="coral" />
    </>
  );
}
