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
 * @property {number} turnSpeed Top speed of turning toward the input, which a run follows; at 0 the body faces its yaw. In rad/s.
 * @property {number} turnAcceleration How fast that turning starts and stops. In rad/s².
 * @property {number} leanAngle Lean at full ground acceleration, or in a turn as hard; 0 is off. In rad.
 * @property {number} gravity Downward acceleration. In m/s².
 * @property {number} maxFallSpeed Gravity adds no speed beyond this. In m/s.
 * @property {number} fallGravityScale Multiplies gravity on the way down.
 * @property {number} airAcceleration How fast velocity follows the input in the air. In m/s².
 * @property {number} airBraking How fast the body stops in the air with no input; 0 keeps all momentum. In m/s².
 * @property {number} jumpHeight Apex of a held jump. In m.
 * @property {number} jumpReleaseScale Multiplies the upward speed when the button is let go.
 * @property {number} apexGravityScale Multiplies gravity around the top of a jump.
 * @property {number} apexSpeed Vertical speed below which a jump is around its top. In m/s.
 * @property {number} apexSpeedScale Multiplies the horizontal speed that input asks for around the top of a jump.
 * @property {number} apexControlScale Multiplies air acceleration around the top of a jump.
 * @property {number} coyoteDuration How long after walking off a ledge a jump still works. In s.
 * @property {number} jumpBufferDuration How long before landing a press is remembered. In s.
 * @property {number} airJumpCount Jumps in the air between two footings; 0 is off. In times.
 * @property {number} airJumpHeight Apex of a held jump in the air. In m.
 * @property {number} cornerNudgeDistance A rising head that clips a corner by up to this is moved round it; 0 is off. In m.
 * @property {number} ledgeNudgeHeight A ledge that is missed by up to this is reached all the same; 0 is off. In m.
 * @property {boolean} slideFromWalk Crouching starts a slide from a fast enough walk, as well as from a sprint.
 * @property {number} slideMinSpeed A slide starts only above this speed, and ends at it. In m/s.
 * @property {number} slideMaxSpeed A slope adds no speed beyond this. In m/s.
 * @property {number} slideBraking How fast a slide slows on level ground. In m/s².
 * @property {number} slideGravityScale Multiplies the gravity that speeds a slide downhill and slows it uphill.
 * @property {number} slideTurnSpeed How fast a slide turns toward the input. In rad/s.
 * @property {number} wallSlideSpeed Speed of a fall while pushing against a wall; 0 is off. In m/s.
 * @property {number} wallSlideBraking How fast a faster fall slows to that speed. In m/s².
 * @property {number} wallJumpHeight Apex of a jump off a wall; 0 is off. In m.
 * @property {number} wallJumpSpeed Speed away from the wall of a wall jump, and the least of a wall kick. In m/s.
 * @property {number} wallControlDuration Time over which control comes back after leaving a wall, a ledge or a ladder. In s.
 * @property {number} wallKickHeight Apex of a well-timed rebound off a wall; 0 is off. In m.
 * @property {number} wallKickDuration How long after hitting a wall a kick works. In s.
 * @property {number} glideSinkSpeed Downward speed of a glide; 0 is off. In m/s.
 * @property {number} glideSpeed Horizontal speed of a glide. In m/s.
 * @property {number} glideBraking How fast a fall eases to the sink speed, or into a rising wind. In m/s².
 * @property {number} dashSpeed Speed of a dash; 0 is off. In m/s.
 * @property {number} dashDuration How long a dash lasts. In s.
 * @property {number} dashCooldownDuration Time from the end of one dash to the earliest start of the next. In s.
 * @property {number} airDashCount Dashes in the air between two footings. In times.
 * @property {number} doubleJumpHeight Apex of a second jump in a row; 0 is off. In m.
 * @property {number} tripleJumpHeight Apex of a third jump in a row; 0 is off. In m.
 * @property {number} tripleJumpMinSpeed Least horizontal speed for a triple jump. In m/s.
 * @property {number} chainJumpDuration How long after a landing a jump goes on with the chain, and after a skid is a side flip. In s.
 * @property {number} longJumpHeight Apex of a jump out of a slide; 0 is off. In m.
 * @property {number} longJumpSpeed Least horizontal speed of a long jump. In m/s.
 * @property {number} backflipHeight Apex of a jump from a still crouch; 0 is off. In m.
 * @property {number} backflipSpeed Backward speed of a backflip. In m/s.
 * @property {number} skidBraking How fast a skid stops, when the input turns about at speed; 0 is off. In m/s².
 * @property {number} skidMinSpeed A skid starts only above this speed. In m/s.
 * @property {number} sideFlipHeight Apex of a jump out of a skid; 0 is off. In m.
 * @property {number} sideFlipSpeed Speed of a side flip, toward the input. In m/s.
 * @property {number} diveSpeed Least forward speed of a dive; 0 is off. In m/s.
 * @property {number} diveHeight Apex of the hop that a dive starts with. In m.
 * @property {number} bellySlideBraking How fast the slide after a dive slows on level ground. In m/s².
 * @property {number} poundSpeed Downward speed of a ground pound; 0 is off. In m/s.
 * @property {number} poundHoverDuration How long a ground pound hangs in the air first. In s.
 * @property {number} mantleHeight Highest ledge above the feet that is mantled onto from the air; 0 is off. In m.
 * @property {number} mantleSpeed Speed of a mantle or a pull-up. In m/s.
 * @property {number} ledgeGrabHeight How far below a ledge the feet hang from it; 0 is off. In m.
 * @property {number} ledgeHangDuration Least time in a hang before pushing toward the wall pulls up. In s.
 * @property {number} climbSpeed Speed on a climbable surface; 0 is off. In m/s.
 * @property {number} climbJumpSpeed Speed away from a climbable surface of a jump off it. In m/s.
 * @property {number} swimSpeed Speed of swimming; 0 is off. In m/s.
 * @property {number} swimAcceleration How fast velocity follows the input in water. In m/s².
 * @property {number} floatSpeed Upward speed that water adds until the body is at the surface. In m/s.
 * @property {number} swimDepthScale How much of its height a floating body has under water. In less it wades.
 * @property {number} swimExitHeight Highest bank above the water that a swimmer climbs out onto. In m.
 * @property {number} splashSpeedScale Multiplies the downward speed on entering water.
 * @property {boolean} flying The body flies where it looks, with no gravity.
 * @property {boolean} flyThroughSolids While it flies, nothing blocks it.
 * @property {number} flySpeed Speed of flying. In m/s.
 * @property {number} flyAcceleration How fast velocity follows the input in flight. In m/s².
 * @property {boolean} planeLock The body never leaves the upright plane that it is in.
 * @property {number} planeLockYaw The yaw that looks square at that plane; at 0 the body moves along x. In rad.
 * @property {number} cameraDistance Length of the arm, where nothing is in its way. In m.
 * @property {number} cameraRadius Room kept around the camera; at most the body's radius is used. In m.
 * @property {number} cameraFollowDuration Time constant of catching up with a run. In s.
 * @property {number} cameraRiseDuration Time constant of catching up with a rise or a fall. In s.
 * @property {number} cameraReturnDuration Time constant of the arm growing back. In s.
 * @property {number} cameraFrameAngle How far from the middle of the view the body and a target may get. In rad.
 * @property {number} cameraFadeDistance The figure starts to fade this close, and is gone at half of it. In m.
 * @property {number} cameraManualDuration How long the camera counts as held after it was last turned. In s.
 * @property {number} cameraStrafeDuration How long a sideways run lasts before the camera pans. In s.
 * @property {number} cameraPanDuration Time constant of panning toward the run. In s.
 * @property {number} cameraLockDistance Furthest target that can be locked on to. In m.
 * @property {number} cameraReleaseScale Multiplies that distance to give where a lock is lost.
 * @property {number} cameraLockDuration Time constant of swinging toward a target. In s.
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

/** @typedef {'idle' | 'walk' | 'sprint' | 'crouch' | 'slide' | 'jump' | 'fall' | 'doubleJump' | 'tripleJump' | 'airJump' | 'wallJump' | 'wallKick' | 'longJump' | 'backflip' | 'sideFlip' | 'wallSlide' | 'glide' | 'dash' | 'skid' | 'dive' | 'bellySlide' | 'groundPound' | 'hang' | 'mantle' | 'climb' | 'swim' | 'fly' | 'driven'} State */

/** @typedef {{name: string, offset: number, min?: number, max?: number}} Field With no range, a boolean. */

/** @type {[name: keyof Tuning, value: number | boolean, min?: number, max?: number][]} In the order of the struct. */
export const TUNING_ROWS = [
  ["radius",0.3,0.01,10],
  ["height",1.8,0.02,50],
  ["crouchHeight",1,0.02,50],
  ["stepHeight",0.35,0,10],
  ["snapDistance",0.35,0,10],
  ["maxSlopeAngle",0.8028514559173916,0,1.56],
  ["walkSpeed",5,0,1000],
  ["sprintSpeed",8,0,1000],
  ["crouchSpeed",2.5,0,1000],
  ["groundAcceleration",50,0,1000000],
  ["groundBraking",40,0,1000000],
  ["sprintLatch",false],
  ["sprintLatchMinSpeed",2,0,1000],
  ["strideLength",2,0.05,100],
  ["turnSpeed",0,0,1000],
  ["turnAcceleration",100,0.01,1000000],
  ["leanAngle",0,0,1.5],
  ["gravity",20,0,1000],
  ["maxFallSpeed",55,0,1000],
  ["fallGravityScale",1.25,0.01,100],
  ["airAcceleration",12,0,1000000],
  ["airBraking",0,0,1000000],
  ["jumpHeight",1.2,0,1000],
  ["jumpReleaseScale",0.55,0,1],
  ["apexGravityScale",0.8,0.01,100],
  ["apexSpeed",1.5,0,1000],
  ["apexSpeedScale",1,1,100],
  ["apexControlScale",1,1,100],
  ["coyoteDuration",0.12,0,10],
  ["jumpBufferDuration",0.12,0,10],
  ["airJumpCount",0,0,1000],
  ["airJumpHeight",1,0,1000],
  ["cornerNudgeDistance",0,0,10],
  ["ledgeNudgeHeight",0,0,10],
  ["slideFromWalk",false],
  ["slideMinSpeed",3,0.01,1000],
  ["slideMaxSpeed",20,0,1000],
  ["slideBraking",5,0,1000000],
  ["slideGravityScale",1,0,100],
  ["slideTurnSpeed",0.6,0,20],
  ["wallSlideSpeed",0,0,1000],
  ["wallSlideBraking",60,0,1000000],
  ["wallJumpHeight",0,0,1000],
  ["wallJumpSpeed",6,0,1000],
  ["wallControlDuration",0.35,0,10],
  ["wallKickHeight",0,0,1000],
  ["wallKickDuration",0.2,0,10],
  ["glideSinkSpeed",0,0,1000],
  ["glideSpeed",6,0,1000],
  ["glideBraking",40,0,1000000],
  ["dashSpeed",0,0,1000],
  ["dashDuration",0.18,0.001,10],
  ["dashCooldownDuration",0.3,0,100],
  ["airDashCount",1,0,1000],
  ["doubleJumpHeight",0,0,1000],
  ["tripleJumpHeight",0,0,1000],
  ["tripleJumpMinSpeed",3,0,1000],
  ["chainJumpDuration",0.2,0,10],
  ["longJumpHeight",0,0,1000],
  ["longJumpSpeed",12,0,1000],
  ["backflipHeight",0,0,1000],
  ["backflipSpeed",2,0,1000],
  ["skidBraking",0,0,1000000],
  ["skidMinSpeed",4,0.01,1000],
  ["sideFlipHeight",0,0,1000],
  ["sideFlipSpeed",3,0,1000],
  ["diveSpeed",0,0,1000],
  ["diveHeight",0.4,0.01,1000],
  ["bellySlideBraking",16,0,1000000],
  ["poundSpeed",0,0,1000],
  ["poundHoverDuration",0.22,0,10],
  ["mantleHeight",0,0,50],
  ["mantleSpeed",4,0.1,1000],
  ["ledgeGrabHeight",0,0,50],
  ["ledgeHangDuration",0.25,0,10],
  ["climbSpeed",3,0,1000],
  ["climbJumpSpeed",4,0,1000],
  ["swimSpeed",3,0,1000],
  ["swimAcceleration",12,0.01,1000000],
  ["floatSpeed",1,0,1000],
  ["swimDepthScale",0.7,0.1,1],
  ["swimExitHeight",0.7,0,50],
  ["splashSpeedScale",0.5,0,1],
  ["flying",false],
  ["flyThroughSolids",false],
  ["flySpeed",10,0,1000],
  ["flyAcceleration",40,0.01,1000000],
  ["planeLock",false],
  ["planeLockYaw",0,-7,7],
  ["cameraDistance",4.5,0.01,1000],
  ["cameraRadius",0.2,0.01,10],
  ["cameraFollowDuration",0.12,0,10],
  ["cameraRiseDuration",0.22,0,10],
  ["cameraReturnDuration",0.35,0,10],
  ["cameraFrameAngle",0.45,0.05,1.2],
  ["cameraFadeDistance",1.4,0,1000],
  ["cameraManualDuration",0.4,0,1000],
  ["cameraStrafeDuration",0.6,0,1000],
  ["cameraPanDuration",1.6,0.01,1000],
  ["cameraLockDistance",16,0,1000],
  ["cameraReleaseScale",1.25,1,100],
  ["cameraLockDuration",0.15,0,10],
  ["eyeDepth",0.15,0,10],
  ["stepEaseDuration",0.07,0,10],
  ["crouchEaseDuration",0.08,0,10],
  ["effectEaseDuration",0.12,0,10],
  ["headBobHeight",0.018,0,1],
  ["landingDipDepth",0.12,0,2],
  ["landingDipSpeed",14,0.01,1000],
  ["landingDipDuration",0.07,0.001,10],
  ["slideDipDepth",0.2,0,2],
  ["fovKickAngle",0.1,0,1],
];

export const PRESET_CHANGES = {
  "thirdPerson": {
    "turnSpeed": 9,
    "turnAcceleration": 80,
    "leanAngle": 0.22,
    "sprintSpeed": 7.5,
    "groundAcceleration": 24,
    "groundBraking": 26,
    "strideLength": 1.6,
    "gravity": 24,
    "airAcceleration": 9,
    "jumpHeight": 1.3,
    "ledgeNudgeHeight": 0.15,
    "mantleHeight": 1.3,
    "ledgeGrabHeight": 1.8,
    "mantleSpeed": 3.5
  },
  "acrobat": {
    "turnSpeed": 15,
    "turnAcceleration": 220,
    "leanAngle": 0.28,
    "cameraDistance": 6,
    "cameraRiseDuration": 0.35,
    "walkSpeed": 7,
    "sprintSpeed": 9,
    "groundAcceleration": 36,
    "groundBraking": 36,
    "strideLength": 2.4,
    "gravity": 32,
    "fallGravityScale": 1.3,
    "airAcceleration": 18,
    "airBraking": 3,
    "jumpHeight": 1.6,
    "jumpReleaseScale": 0.5,
    "apexSpeed": 2,
    "cornerNudgeDistance": 0.12,
    "ledgeNudgeHeight": 0.15,
    "slideFromWalk": true,
    "slideBraking": 8,
    "slideTurnSpeed": 1.5,
    "wallKickHeight": 2.1,
    "doubleJumpHeight": 2.3,
    "tripleJumpHeight": 4,
    "longJumpHeight": 1.4,
    "longJumpSpeed": 15,
    "backflipHeight": 3.2,
    "skidBraking": 32,
    "skidMinSpeed": 2.5,
    "sideFlipHeight": 3,
    "diveSpeed": 12,
    "bellySlideBraking": 20,
    "poundSpeed": 26,
    "ledgeGrabHeight": 1.7,
    "mantleHeight": 0.9,
    "mantleSpeed": 6,
    "swimSpeed": 4
  },
  "sideScroller": {
    "planeLock": true,
    "walkSpeed": 8,
    "sprintSpeed": 8,
    "groundAcceleration": 90,
    "groundBraking": 110,
    "strideLength": 2.4,
    "gravity": 42,
    "maxFallSpeed": 22,
    "fallGravityScale": 1.4,
    "airAcceleration": 65,
    "airBraking": 50,
    "jumpHeight": 2.6,
    "jumpReleaseScale": 0.45,
    "apexGravityScale": 0.55,
    "apexSpeed": 2.5,
    "apexSpeedScale": 1.1,
    "apexControlScale": 1.5,
    "coyoteDuration": 0.1,
    "airJumpCount": 1,
    "airJumpHeight": 1.8,
    "cornerNudgeDistance": 0.2,
    "ledgeNudgeHeight": 0.3,
    "slideMinSpeed": 9,
    "wallSlideSpeed": 3.5,
    "wallSlideBraking": 120,
    "wallJumpHeight": 2.1,
    "wallJumpSpeed": 9,
    "wallControlDuration": 0.45,
    "glideSinkSpeed": 2,
    "glideSpeed": 8,
    "glideBraking": 70,
    "dashSpeed": 22,
    "climbSpeed": 5,
    "swimSpeed": 5,
    "swimAcceleration": 25,
    "mantleSpeed": 7
  }
};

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
  {"name":"dash","offset":43},
  {"name":"dive","offset":44},
  {"name":"strafe","offset":45},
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
  "doubleJump",
  "tripleJump",
  "airJump",
  "wallJump",
  "wallKick",
  "longJump",
  "backflip",
  "sideFlip",
  "wallSlide",
  "glide",
  "dash",
  "skid",
  "dive",
  "bellySlide",
  "groundPound",
  "hang",
  "mantle",
  "climb",
  "swim",
  "fly",
  "driven",
];

export const CAMERA_STATES = /** @type {const} */ ([
  "idle",
  "manual",
  "strafing",
  "automatic",
  "targeting",
]);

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
  {"type":"bounce","members":["solid","triangle"]},
  {"type":"pound","members":["solid","triangle"]},
  {"type":"dropThrough","members":["solid","triangle"]},
  {"type":"nudge","members":[]},
  {"type":"splash","members":["impactSpeed"]},
];

export const MAX_COORDINATE = 1000000;
export const MAX_SPEED = 10000;
export const MAX_STEP_DURATION = 0.25;
export const MAX_TRIANGLES = 16000000;
export const DEFAULT_SOLID_LAYER = 1;
export const DEFAULT_BODY_LAYER = 2;
export const ALL_LAYERS = 4294967295;
export const MIN_FRICTION = 0.01;
export const MAX_TRAIT = 1000;
export const MIN_QUERY_RADIUS = 0.001;
export const MAX_QUERY_SIZE = 2000;
export const PRIMITIVE_BOX = 0;
export const PRIMITIVE_CAPSULE = 1;
export const PRIMITIVE_CYLINDER = 2;
export const LOCK_BEST = 0;
export const LOCK_LEFT = 1;
export const LOCK_RIGHT = -1;
export const LOCK_RELEASE = 2;
export const MAX_ANGLE = 1000000000;
export const BUILD_ID = 3833192219;
export const BODY_SNAPSHOT_SIZE = 512;
export const ERROR_DAMAGED = 5;
export const ERROR_OTHER_BUILD = 6;
export const ERROR_OTHER_WORLD = 7;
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
export const TRAITS_AT_FRICTION = 0;
export const TRAITS_AT_BOUNCE_HEIGHT = 8;
export const TRAITS_AT_CONVEYOR = 16;
export const TRAITS_AT_ONE_WAY = 40;
export const TRAITS_AT_CLIMBABLE = 41;
export const TRAITS_AT_WATER = 42;
export const TRAITS_AT_WIND = 48;
export const TRAITS_AT_WIND_STRENGTH = 72;
export const BODY_DEF_SIZE = 928;
export const BODY_DEF_AT_FEET = 0;
export const BODY_DEF_AT_TUNING = 24;
export const BODY_DEF_AT_LAYER = 920;
export const BODY_DEF_AT_COLLIDES_WITH = 924;
export const BODY_OUTPUT_AT_FEET = 0;
export const BODY_OUTPUT_AT_EYE = 24;
export const BODY_OUTPUT_AT_VELOCITY = 48;
export const BODY_OUTPUT_AT_GROUND_NORMAL = 120;
export const BODY_OUTPUT_AT_HEIGHT = 144;
export const BODY_OUTPUT_AT_HEAD_BOB = 184;
export const BODY_OUTPUT_AT_LANDING_CAMERA_DIP = 192;
export const BODY_OUTPUT_AT_SLIDE_CAMERA_DIP = 200;
export const BODY_OUTPUT_AT_FOV_KICK = 208;
export const BODY_OUTPUT_AT_STATE = 216;
export const BODY_OUTPUT_AT_GROUND_SOLID = 220;
export const BODY_OUTPUT_AT_GROUND_VELOCITY = 72;
export const BODY_OUTPUT_AT_AIR_VELOCITY = 96;
export const BODY_OUTPUT_AT_LEAN_FORWARD = 160;
export const BODY_OUTPUT_AT_LEAN_RIGHT = 168;
export const BODY_OUTPUT_AT_FACING = 152;
export const BODY_OUTPUT_AT_TURNED = 176;
export const BODY_OUTPUT_AT_PINNED_BY = 224;
export const BODY_OUTPUT_AT_IS_GROUNDED = 228;
export const BODY_OUTPUT_AT_IS_CROUCH_FORCED = 229;
export const CAMERA_DEF_AT_YAW = 0;
export const CAMERA_DEF_AT_PITCH = 8;
export const CAMERA_DEF_AT_COLLIDES_WITH = 16;
export const CAMERA_DEF_AT_TARGETS = 20;
export const CAMERA_OUTPUT_AT_POSITION = 0;
export const CAMERA_OUTPUT_AT_TARGET_POINT = 24;
export const CAMERA_OUTPUT_AT_YAW = 48;
export const CAMERA_OUTPUT_AT_PITCH = 56;
export const CAMERA_OUTPUT_AT_HEADING = 64;
export const CAMERA_OUTPUT_AT_OPACITY = 72;
export const CAMERA_OUTPUT_AT_STATE = 80;
export const CAMERA_OUTPUT_AT_TARGET_SOLID = 84;
export const CAMERA_OUTPUT_AT_TARGET_BODY = 88;
export const BODY_AT_TUNING = 1080;
export const BODY_AT_PROXY = 988;
export const BODY_AT_CONFIG = 992;
export const MOVER_CONFIG_AT_VOLUME_MASK = 72;
export const SOLID_AT_LAYER = 4;
export const SOLID_AT_TRAITS = 240;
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
export const INPUT_SIZE = 48;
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
