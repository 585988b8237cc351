import { BoxGeometry, Group, Mesh } from 'three';
import { dressVolumes } from '../web/playground/scenes/level/marks.js';

test.each([
  ['water', 'see-through'],
  ['trigger, wind 0', 'see-through'],
  ['geyser', 'see-through'],
  ['trigger', 'hidden'],
  ['moving, ice', 'opaque'],
])('what is under %p is %s', (surefoot, look) => {
  const mesh = new Mesh(new BoxGeometry());
  const marked = Object.assign(new Group().add(mesh), { userData: { surefoot } });
  dressVolumes(new Group().add(marked));
  const shown = mesh.material.transparent ? 'see-through' : 'opaque';
  expect(marked.visible ? shown : 'hidden').toBe(look);
});
