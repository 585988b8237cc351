// Generated from the C sources by "make generated". Do not edit.

/**
 * @typedef {object} Tuning
 * @property {number} radius Radius of the capsule. In m.
 * @property {number} height Height when standing, tip to tip. In m.
 * @property {number} crouchHeight Height when crouching or sliding. In m.
 * @property {number} stepHeight Highest step that is walked up. In m.
 * @property {number} snapDistance Deepest drop that is walked down without falling. In m.
 * @property {number} maxSlopeAngle Steepest ground that can be stood on (46 degrees). In rad.
 * @property {number} walkSpeed Horizontal speed when walking. In m/s.
 * @property {number} sprintSpeed Horizontal speed when sprinting. In m/s.
 * @property {number} crouchSpeed Horizontal speed when crouching. In m/s.
 * @property {number} groundAcceleration How fast velocity follows the input on the ground. In m/s².
 * @property {number} groundBraking How fast the body stops on the ground with no input. In m/s².
 * @property {boolean} sprintLatch A tap keeps the sprint on until forward is released or the speed drops.
 * @property {number} sprintLatchMinSpeed A latched sprint ends when the body is held below this speed. In m/s.
 * @property {number} strideLength Distance from one footstep to the next. In m.
 * @property {number} gravity Downward acceleration. In m/s².
 * @property {number} maxFallSpeed Gravity adds no speed beyond this. In m/s.
 * @property {number} fallGravityScale Multiplies gravity on the way down.
 * @property {number} airAcceleration How fast velocity follows the input in the air. In m/s².
 * @property {number} airBraking How fast the body stops in the air with no input; 0 keeps all momentum. In m/s².
 * @property {number} jumpHeight Apex of a held jump. In m.
 * @property {number} jumpReleaseScale Multiplies the upward speed when the button is let go.
 * @property {number} apexGravityScale Multiplies gravity around the top of a jump.
 * @property {number} apexSpeed Vertical speed below which a jump is around its top. In m/s.
 * @property {number} coyoteDuration How long after walking off a ledge a jump still works. In s.
 * @property {number} jumpBufferDuration How long before landing a press is remembered. In s.
 * @property {number} slideMinSpeed A slide starts only above this speed, and ends at it. In m/s.
 * @property {number} slideMaxSpeed A slope adds no speed beyond this. In m/s.
 * @property {number} slideBraking How fast a slide slows on level ground. In m/s².
 * @property {number} slideGravityScale Multiplies the gravity that speeds a slide downhill and slows it uphill.
 * @property {number} slideTurnSpeed How fast a slide turns toward the input. In rad/s.
 * @property {number} eyeDepth How far the eye is below the top of the capsule; at most half its height is used. In m.
 * @property {number} stepEaseDuration Time constant of the eye catching up on stairs. In s.
 * @property {number} crouchEaseDuration Time constant of the eye catching up in a crouch. In s.
 * @property {number} effectEaseDuration Time constant of the bob, the slide dip and the kick fading in and out. In s.
 * @property {number} headBobHeight How far the bob goes above and below the eye. In m.
 * @property {number} landingDipDepth Depth of the dip after a hard landing. In m.
 * @property {number} landingDipSpeed Impact speed that gives the full dip; softer landings dip in proportion. In m/s.
 * @property {number} landingDipDuration Time from a landing to the bottom of its dip. In s.
 * @property {number} slideDipDepth Depth of the dip during a slide. In m.
 * @property {number} fovKickAngle Field of view added in a sprint or a slide. In rad.
 */

/** @typedef {'idle' | 'walk' | 'sprint' | 'crouch' | 'slide' | 'jump' | 'fall'} State */

/** @typedef {{name: string, offset: number, min?: number, max?: number}} Field With no range, a boolean. */

/** @type {Tuning} */
export const DEFAULT_TUNING = {
  "radius": 0.3,
  "height": 1.8,
  "crouchHeight": 1,
  "stepHeight": 0.35,
  "snapDistance": 0.35,
  "maxSlopeAngle": 0.8028514559173916,
  "walkSpeed": 5,
  "sprintSpeed": 8,
  "crouchSpeed": 2.5,
  "groundAcceleration": 50,
  "groundBraking": 40,
  "sprintLatch": false,
  "sprintLatchMinSpeed": 2,
  "strideLength": 2,
  "gravity": 20,
  "maxFallSpeed": 55,
  "fallGravityScale": 1.25,
  "airAcceleration": 12,
  "airBraking": 0,
  "jumpHeight": 1.2,
  "jumpReleaseScale": 0.55,
  "apexGravityScale": 0.8,
  "apexSpeed": 1.5,
  "coyoteDuration": 0.12,
  "jumpBufferDuration": 0.12,
  "slideMinSpeed": 3,
  "slideMaxSpeed": 20,
  "slideBraking": 5,
  "slideGravityScale": 1,
  "slideTurnSpeed": 0.6,
  "eyeDepth": 0.15,
  "stepEaseDuration": 0.07,
  "crouchEaseDuration": 0.08,
  "effectEaseDuration": 0.12,
  "headBobHeight": 0.018,
  "landingDipDepth": 0.12,
  "landingDipSpeed": 14,
  "landingDipDuration": 0.07,
  "slideDipDepth": 0.2,
  "fovKickAngle": 0.1
};

/** @type {Field[]} */
export const TUNING_FIELDS = [
  {"name":"radius","offset":0,"min":0.01,"max":10},
  {"name":"height","offset":8,"min":0.02,"max":50},
  {"name":"crouchHeight","offset":16,"min":0.02,"max":50},
  {"name":"stepHeight","offset":24,"min":0,"max":10},
  {"name":"snapDistance","offset":32,"min":0,"max":10},
  {"name":"maxSlopeAngle","offset":40,"min":0,"max":1.56},
  {"name":"walkSpeed","offset":48,"min":0,"max":1000},
  {"name":"sprintSpeed","offset":56,"min":0,"max":1000},
  {"name":"crouchSpeed","offset":64,"min":0,"max":1000},
  {"name":"groundAcceleration","offset":72,"min":0,"max":1000000},
  {"name":"groundBraking","offset":80,"min":0,"max":1000000},
  {"name":"sprintLatch","offset":88},
  {"name":"sprintLatchMinSpeed","offset":96,"min":0,"max":1000},
  {"name":"strideLength","offset":104,"min":0.05,"max":100},
  {"name":"gravity","offset":112,"min":0,"max":1000},
  {"name":"maxFallSpeed","offset":120,"min":0,"max":1000},
  {"name":"fallGravityScale","offset":128,"min":0.01,"max":100},
  {"name":"airAcceleration","offset":136,"min":0,"max":1000000},
  {"name":"airBraking","offset":144,"min":0,"max":1000000},
  {"name":"jumpHeight","offset":152,"min":0,"max":1000},
  {"name":"jumpReleaseScale","offset":160,"min":0,"max":1},
  {"name":"apexGravityScale","offset":168,"min":0.01,"max":100},
  {"name":"apexSpeed","offset":176,"min":0,"max":1000},
  {"name":"coyoteDuration","offset":184,"min":0,"max":10},
  {"name":"jumpBufferDuration","offset":192,"min":0,"max":10},
  {"name":"slideMinSpeed","offset":200,"min":0.01,"max":1000},
  {"name":"slideMaxSpeed","offset":208,"min":0,"max":1000},
  {"name":"slideBraking","offset":216,"min":0,"max":1000000},
  {"name":"slideGravityScale","offset":224,"min":0,"max":100},
  {"name":"slideTurnSpeed","offset":232,"min":0,"max":20},
  {"name":"eyeDepth","offset":240,"min":0,"max":10},
  {"name":"stepEaseDuration","offset":248,"min":0,"max":10},
  {"name":"crouchEaseDuration","offset":256,"min":0,"max":10},
  {"name":"effectEaseDuration","offset":264,"min":0,"max":10},
  {"name":"headBobHeight","offset":272,"min":0,"max":1},
  {"name":"landingDipDepth","offset":280,"min":0,"max":2},
  {"name":"landingDipSpeed","offset":288,"min":0.01,"max":1000},
  {"name":"landingDipDuration","offset":296,"min":0.001,"max":10},
  {"name":"slideDipDepth","offset":304,"min":0,"max":2},
  {"name":"fovKickAngle","offset":312,"min":0,"max":1},
];

/** @type {Field[]} */
export const INPUT_FIELDS = [
  {"name":"forward","offset":0,"min":-1,"max":1},
  {"name":"right","offset":8,"min":-1,"max":1},
  {"name":"yaw","offset":16,"min":-1000000000,"max":1000000000},
  {"name":"pitch","offset":24,"min":-1000000000,"max":1000000000},
  {"name":"speedScale","offset":32,"min":0,"max":100},
  {"name":"jump","offset":40},
  {"name":"crouch","offset":41},
  {"name":"sprint","offset":42},
];

/** @type {State[]} */
export const STATES = [
  "idle",
  "walk",
  "sprint",
  "crouch",
  "slide",
  "jump",
  "fall",
];

/** @type {{type: string, members: string[]}[]} */
export const EVENTS = [
  {"type":"footstep","members":["solid","triangle"]},
  {"type":"jump","members":[]},
  {"type":"land","members":["solid","triangle","impactSpeed"]},
  {"type":"slideStart","members":[]},
  {"type":"slideEnd","members":[]},
  {"type":"headBump","members":["solid","triangle","impactSpeed"]},
  {"type":"stateChange","members":["from","to"]},
  {"type":"enter","members":["volume"]},
  {"type":"exit","members":["volume"]},
];

export const MAX_COORDINATE = 1000000;
export const MAX_SPEED = 10000;
export const MAX_STEP_DURATION = 0.25;
export const MAX_TRIANGLES = 16000000;
export const DEFAULT_SOLID_LAYER = 1;
export const DEFAULT_BODY_LAYER = 2;
export const ALL_LAYERS = 4294967295;
export const MIN_QUERY_RADIUS = 0.001;
export const MAX_QUERY_SIZE = 2000;
export const PRIMITIVE_BOX = 0;
export const PRIMITIVE_CAPSULE = 1;
export const PRIMITIVE_CYLINDER = 2;
export const OK = 0;
export const ERROR_CAPACITY = 3;
export const ERROR_MEMORY = 4;
export const SOLID_DEF_AT_POSITION = 0;
export const SOLID_DEF_AT_ROTATION = 24;
export const SOLID_DEF_AT_LAYER = 56;
export const MESH_DEF_AT_POSITIONS = 64;
export const MESH_DEF_AT_VERTEX_COUNT = 68;
export const MESH_DEF_AT_INDICES = 72;
export const MESH_DEF_AT_TRIANGLE_COUNT = 76;
export const MESH_DEF_AT_SOURCE = 80;
export const HEIGHTFIELD_DEF_AT_HEIGHTS = 64;
export const HEIGHTFIELD_DEF_AT_COLUMNS = 68;
export const HEIGHTFIELD_DEF_AT_ROWS = 72;
export const HEIGHTFIELD_DEF_AT_SIZE_X = 80;
export const HEIGHTFIELD_DEF_AT_SIZE_Z = 88;
export const PRIMITIVE_DEF_AT_PRIMITIVE = 64;
export const PRIMITIVE_DEF_AT_SIZE = 72;
export const PRIMITIVE_DEF_AT_RADIUS = 96;
export const PRIMITIVE_DEF_AT_HEIGHT = 104;
export const PRIMITIVE_DEF_AT_IS_VOLUME = 112;
export const BODY_DEF_SIZE = 352;
export const BODY_DEF_AT_FEET = 0;
export const BODY_DEF_AT_TUNING = 24;
export const BODY_DEF_AT_LAYER = 344;
export const BODY_DEF_AT_COLLIDES_WITH = 348;
export const BODY_OUTPUT_AT_FEET = 0;
export const BODY_OUTPUT_AT_EYE = 24;
export const BODY_OUTPUT_AT_VELOCITY = 48;
export const BODY_OUTPUT_AT_GROUND_NORMAL = 120;
export const BODY_OUTPUT_AT_HEIGHT = 144;
export const BODY_OUTPUT_AT_HEAD_BOB = 160;
export const BODY_OUTPUT_AT_LANDING_CAMERA_DIP = 168;
export const BODY_OUTPUT_AT_SLIDE_CAMERA_DIP = 176;
export const BODY_OUTPUT_AT_FOV_KICK = 184;
export const BODY_OUTPUT_AT_STATE = 192;
export const BODY_OUTPUT_AT_GROUND_SOLID = 196;
export const BODY_OUTPUT_AT_GROUND_VELOCITY = 72;
export const BODY_OUTPUT_AT_AIR_VELOCITY = 96;
export const BODY_OUTPUT_AT_TURNED = 152;
export const BODY_OUTPUT_AT_PINNED_BY = 200;
export const BODY_OUTPUT_AT_IS_GROUNDED = 204;
export const BODY_OUTPUT_AT_IS_CROUCH_FORCED = 205;
export const EVENT_SIZE = 32;
export const EVENT_AT_TYPE = 0;
export const EVENT_AT_FROM = 4;
export const EVENT_AT_TO = 8;
export const EVENT_AT_SOLID = 12;
export const EVENT_AT_TRIANGLE = 16;
export const EVENT_AT_IMPACT_SPEED = 24;
export const CONTACT_SIZE = 64;
export const CONTACT_AT_POINT = 0;
export const CONTACT_AT_NORMAL = 24;
export const CONTACT_AT_SOLID = 48;
export const CONTACT_AT_BODY = 52;
export const CONTACT_AT_TRIANGLE = 56;
export const QUERY_AT_ORIGIN = 0;
export const QUERY_AT_ROTATION = 24;
export const QUERY_AT_RADIUS = 56;
export const QUERY_AT_HEIGHT = 64;
export const QUERY_AT_DIRECTION = 72;
export const QUERY_AT_MAX_DISTANCE = 96;
export const QUERY_AT_MASK = 104;
export const QUERY_AT_IGNORE = 108;
export const QUERY_AT_WANTS_ALL = 112;
export const CORNERS_AT_ITEMS = 0;
export const CORNERS_AT_COUNT = 4;
export const HITS_SIZE = 8;
export const HITS_AT_ITEMS = 0;
export const HITS_AT_COUNT = 4;
export const HIT_SIZE = 104;
export const HIT_AT_DISTANCE = 0;
export const HIT_AT_DEPTH = 8;
export const HIT_AT_POINT = 16;
export const HIT_AT_NORMAL = 40;
export const HIT_AT_FACE_NORMAL = 64;
export const HIT_AT_SOLID = 88;
export const HIT_AT_BODY = 92;
export const HIT_AT_TRIANGLE = 96;
