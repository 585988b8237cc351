// Runs in Node, which also shows that importing the module needs no DOM.

import { createInput, defaultBindings } from 'surefoot/input';

test.each([
  [undefined, TypeError, /^options must be an object, got undefined/],
  [{}, TypeError, /^element must be an element of a page, got undefined/],
  [{ element: '#game' }, TypeError, /^element must be .*, got "#game"/],
  [{ element: { nodeType: 1 } }, TypeError, /^element must be .*, got an Object/],
  [{ sensitivty: 1 }, TypeError, /no "sensitivty"; expected one of .*sensitivity/],
  [{ sensitivity: NaN }, RangeError, /^sensitivity must be from 0 to 1, got NaN/],
  [{ sensitivity: -0.1 }, RangeError, /^sensitivity .* got -0.1/],
  [{ invertY: 1 }, TypeError, /^invertY must be true or false, got 1/],
  [{ yaw: Infinity }, RangeError, /^yaw must be finite, got Infinity/],
  [{ pitch: '0' }, TypeError, /^pitch must be a number, got "0"/],
  [{ bindings: null }, TypeError, /^bindings must be an object, got null/],
  [{ bindings: { jmup: [] } }, TypeError, /^bindings has no "jmup"; expected one of .*jump/],
  [{ bindings: { jump: 'Space' } }, TypeError, /^bindings.jump must be an array.*got "Space"/],
  [{ bindings: { jump: [32] } }, TypeError, /^bindings.jump\[0\] must be .*code.*got 32/],
  [{ bindings: { sprint: ['KeyE', 'Shift'] } }, RangeError, /^bindings.sprint\[1\] .*got "Shift"/],
  [
    { bindings: { jump: ['GamepadZ'] } },
    RangeError,
    /^bindings.jump\[0\] must be one of GamepadA,/,
  ],
  [{ bindings: { jump: { gamepad: ['Space'] } } }, RangeError, /^bindings.jump.gamepad\[0\]/],
  [{ bindings: { jump: { mouse: [] } } }, TypeError, /^bindings.jump has no "mouse"/],
  [{ actions: ['use'] }, TypeError, /^actions must be an object, got an Array/],
  [{ actions: { use: ['e'] } }, RangeError, /^actions.use\[0\] .*got "e"/],
  [{ actions: { jump: ['KeyJ'] } }, TypeError, /^actions.jump is built in/],
  [{ lookSpeed: -1 }, RangeError, /^lookSpeed must be from 0 to 100, got -1/],
  [{ deadZone: 1 }, RangeError, /^deadZone must be from 0 to 0.9, got 1/],
  [{ gamepad: 0.5 }, RangeError, /^gamepad must be true, false or a pad's index, got 0.5/],
  [{ touch: { show: true } }, TypeError, /^touch.show must be one of "auto", .*got true/],
  [{ touch: { buttons: ['use'] } }, TypeError, /^touch.buttons\[0\].action .*jump.*got "use"/],
  [{ touch: { buttons: Array(9).fill('jump') } }, RangeError, /at most 8, got 9/],
])('refuses the options %j', (options, type, message) => {
  expect(() => createInput(options)).toThrow(type);
  expect(() => createInput(options)).toThrow(message);
});

test('one game cannot change the default bindings of another', () => {
  expect(() => defaultBindings.jump.keyboard.push('KeyJ')).toThrow(TypeError);
  expect(() => (defaultBindings.jump = [])).toThrow(TypeError);
});
