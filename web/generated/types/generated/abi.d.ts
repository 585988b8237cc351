export type Tuning = {
    /**
     * Radius of the capsule. In m.
     */
    radius: number;
    /**
     * Height when standing, tip to tip. In m.
     */
    height: number;
    /**
     * Height when crouching or sliding. In m.
     */
    crouchHeight: number;
    /**
     * Highest step that is walked up. In m.
     */
    stepHeight: number;
    /**
     * Deepest drop that is walked down without falling. In m.
     */
    snapDistance: number;
    /**
     * Steepest ground that can be stood on (46 degrees). In rad.
     */
    maxSlopeAngle: number;
    /**
     * Horizontal speed when walking. In m/s.
     */
    walkSpeed: number;
    /**
     * Horizontal speed when sprinting. In m/s.
     */
    sprintSpeed: number;
    /**
     * Horizontal speed when crouching. In m/s.
     */
    crouchSpeed: number;
    /**
     * How fast velocity follows the input on the ground. In m/s².
     */
    groundAcceleration: number;
    /**
     * How fast the body stops on the ground with no input. In m/s².
     */
    groundBraking: number;
    /**
     * A tap keeps the sprint on until forward is released or the speed drops.
     */
    sprintLatch: boolean;
    /**
     * A latched sprint ends when the body is held below this speed. In m/s.
     */
    sprintLatchMinSpeed: number;
    /**
     * Distance from one footstep to the next. In m.
     */
    strideLength: number;
    /**
     * Top speed of turning toward the input, which a run follows; at 0 the body faces its yaw. In rad/s.
     */
    turnSpeed: number;
    /**
     * How fast that turning starts and stops. In rad/s².
     */
    turnAcceleration: number;
    /**
     * Lean at full ground acceleration, or in a turn as hard; 0 is off. In rad.
     */
    leanAngle: number;
    /**
     * Downward acceleration. In m/s².
     */
    gravity: number;
    /**
     * Gravity adds no speed beyond this. In m/s.
     */
    maxFallSpeed: number;
    /**
     * Multiplies gravity on the way down.
     */
    fallGravityScale: number;
    /**
     * How fast velocity follows the input in the air. In m/s².
     */
    airAcceleration: number;
    /**
     * How fast the body stops in the air with no input; 0 keeps all momentum. In m/s².
     */
    airBraking: number;
    /**
     * Apex of a held jump. In m.
     */
    jumpHeight: number;
    /**
     * Multiplies the upward speed when the button is let go.
     */
    jumpReleaseScale: number;
    /**
     * Multiplies gravity around the top of a jump.
     */
    apexGravityScale: number;
    /**
     * Vertical speed below which a jump is around its top. In m/s.
     */
    apexSpeed: number;
    /**
     * Multiplies the horizontal speed that input asks for around the top of a jump.
     */
    apexSpeedScale: number;
    /**
     * Multiplies air acceleration around the top of a jump.
     */
    apexControlScale: number;
    /**
     * How long after walking off a ledge a jump still works. In s.
     */
    coyoteDuration: number;
    /**
     * How long before landing a press is remembered. In s.
     */
    jumpBufferDuration: number;
    /**
     * Jumps in the air between two footings; 0 is off. In times.
     */
    airJumpCount: number;
    /**
     * Apex of a held jump in the air. In m.
     */
    airJumpHeight: number;
    /**
     * A rising head that clips a corner by up to this is moved round it; 0 is off. In m.
     */
    cornerNudgeDistance: number;
    /**
     * A ledge that is missed by up to this is reached all the same; 0 is off. In m.
     */
    ledgeNudgeHeight: number;
    /**
     * Crouching starts a slide from a fast enough walk, as well as from a sprint.
     */
    slideFromWalk: boolean;
    /**
     * A slide starts only above this speed, and ends at it. In m/s.
     */
    slideMinSpeed: number;
    /**
     * A slope adds no speed beyond this. In m/s.
     */
    slideMaxSpeed: number;
    /**
     * How fast a slide slows on level ground. In m/s².
     */
    slideBraking: number;
    /**
     * Multiplies the gravity that speeds a slide downhill and slows it uphill.
     */
    slideGravityScale: number;
    /**
     * How fast a slide turns toward the input. In rad/s.
     */
    slideTurnSpeed: number;
    /**
     * Speed of a fall while pushing against a wall; 0 is off. In m/s.
     */
    wallSlideSpeed: number;
    /**
     * How fast a faster fall slows to that speed. In m/s².
     */
    wallSlideBraking: number;
    /**
     * Apex of a jump off a wall; 0 is off. In m.
     */
    wallJumpHeight: number;
    /**
     * Speed away from the wall of a wall jump, and the least of a wall kick. In m/s.
     */
    wallJumpSpeed: number;
    /**
     * Time over which control comes back after leaving a wall, a ledge or a ladder. In s.
     */
    wallControlDuration: number;
    /**
     * Apex of a well-timed rebound off a wall; 0 is off. In m.
     */
    wallKickHeight: number;
    /**
     * How long after hitting a wall a kick works. In s.
     */
    wallKickDuration: number;
    /**
     * Downward speed of a glide; 0 is off. In m/s.
     */
    glideSinkSpeed: number;
    /**
     * Horizontal speed of a glide. In m/s.
     */
    glideSpeed: number;
    /**
     * How fast a fall eases to the sink speed, or into a rising wind. In m/s².
     */
    glideBraking: number;
    /**
     * Speed of a dash; 0 is off. In m/s.
     */
    dashSpeed: number;
    /**
     * How long a dash lasts. In s.
     */
    dashDuration: number;
    /**
     * Time from the end of one dash to the earliest start of the next. In s.
     */
    dashCooldownDuration: number;
    /**
     * Dashes in the air between two footings. In times.
     */
    airDashCount: number;
    /**
     * Apex of a second jump in a row; 0 is off. In m.
     */
    doubleJumpHeight: number;
    /**
     * Apex of a third jump in a row; 0 is off. In m.
     */
    tripleJumpHeight: number;
    /**
     * Least horizontal speed for a triple jump. In m/s.
     */
    tripleJumpMinSpeed: number;
    /**
     * How long after a landing a jump goes on with the chain, and after a skid is a side flip. In s.
     */
    chainJumpDuration: number;
    /**
     * Apex of a jump out of a slide; 0 is off. In m.
     */
    longJumpHeight: number;
    /**
     * Least horizontal speed of a long jump. In m/s.
     */
    longJumpSpeed: number;
    /**
     * Apex of a jump from a still crouch; 0 is off. In m.
     */
    backflipHeight: number;
    /**
     * Backward speed of a backflip. In m/s.
     */
    backflipSpeed: number;
    /**
     * How fast a skid stops, when the input turns about at speed; 0 is off. In m/s².
     */
    skidBraking: number;
    /**
     * A skid starts only above this speed. In m/s.
     */
    skidMinSpeed: number;
    /**
     * Apex of a jump out of a skid; 0 is off. In m.
     */
    sideFlipHeight: number;
    /**
     * Speed of a side flip, toward the input. In m/s.
     */
    sideFlipSpeed: number;
    /**
     * Least forward speed of a dive; 0 is off. In m/s.
     */
    diveSpeed: number;
    /**
     * Apex of the hop that a dive starts with. In m.
     */
    diveHeight: number;
    /**
     * How fast the slide after a dive slows on level ground. In m/s².
     */
    bellySlideBraking: number;
    /**
     * Downward speed of a ground pound; 0 is off. In m/s.
     */
    poundSpeed: number;
    /**
     * How long a ground pound hangs in the air first. In s.
     */
    poundHoverDuration: number;
    /**
     * Highest ledge above the feet that is mantled onto from the air; 0 is off. In m.
     */
    mantleHeight: number;
    /**
     * Speed of a mantle or a pull-up. In m/s.
     */
    mantleSpeed: number;
    /**
     * How far below a ledge the feet hang from it; 0 is off. In m.
     */
    ledgeGrabHeight: number;
    /**
     * Least time in a hang before pushing toward the wall pulls up. In s.
     */
    ledgeHangDuration: number;
    /**
     * Speed on a climbable surface; 0 is off. In m/s.
     */
    climbSpeed: number;
    /**
     * Speed away from a climbable surface of a jump off it. In m/s.
     */
    climbJumpSpeed: number;
    /**
     * Speed of swimming; 0 is off. In m/s.
     */
    swimSpeed: number;
    /**
     * How fast velocity follows the input in water. In m/s².
     */
    swimAcceleration: number;
    /**
     * Upward speed that water adds until the body is at the surface. In m/s.
     */
    floatSpeed: number;
    /**
     * How much of its height a floating body has under water. In less it wades.
     */
    swimDepthScale: number;
    /**
     * Highest bank above the water that a swimmer climbs out onto. In m.
     */
    swimExitHeight: number;
    /**
     * Multiplies the downward speed on entering water.
     */
    splashSpeedScale: number;
    /**
     * The body flies where it looks, with no gravity.
     */
    flying: boolean;
    /**
     * While it flies, nothing blocks it.
     */
    flyThroughSolids: boolean;
    /**
     * Speed of flying. In m/s.
     */
    flySpeed: number;
    /**
     * How fast velocity follows the input in flight. In m/s².
     */
    flyAcceleration: number;
    /**
     * The body never leaves the upright plane that it is in.
     */
    planeLock: boolean;
    /**
     * The yaw that looks square at that plane; at 0 the body moves along x. In rad.
     */
    planeLockYaw: number;
    /**
     * Length of the arm, where nothing is in its way. In m.
     */
    cameraDistance: number;
    /**
     * Room kept around the camera; at most the body's radius is used. In m.
     */
    cameraRadius: number;
    /**
     * Time constant of catching up with a run. In s.
     */
    cameraFollowDuration: number;
    /**
     * Time constant of catching up with a rise or a fall. In s.
     */
    cameraRiseDuration: number;
    /**
     * Time constant of the arm growing back. In s.
     */
    cameraReturnDuration: number;
    /**
     * How far from the middle of the view the body and a target may get. In rad.
     */
    cameraFrameAngle: number;
    /**
     * The figure starts to fade this close, and is gone at half of it. In m.
     */
    cameraFadeDistance: number;
    /**
     * How long the camera counts as held after it was last turned. In s.
     */
    cameraManualDuration: number;
    /**
     * How long a sideways run lasts before the camera pans. In s.
     */
    cameraStrafeDuration: number;
    /**
     * Time constant of panning toward the run. In s.
     */
    cameraPanDuration: number;
    /**
     * Furthest target that can be locked on to. In m.
     */
    cameraLockDistance: number;
    /**
     * Multiplies that distance to give where a lock is lost.
     */
    cameraReleaseScale: number;
    /**
     * Time constant of swinging toward a target. In s.
     */
    cameraLockDuration: number;
    /**
     * How far the eye is below the top of the capsule; at most half its height is used. In m.
     */
    eyeDepth: number;
    /**
     * Time constant of the eye catching up on stairs. In s.
     */
    stepEaseDuration: number;
    /**
     * Time constant of the eye catching up in a crouch. In s.
     */
    crouchEaseDuration: number;
    /**
     * Time constant of the bob, the slide dip and the kick fading in and out. In s.
     */
    effectEaseDuration: number;
    /**
     * How far the bob goes above and below the eye. In m.
     */
    headBobHeight: number;
    /**
     * Depth of the dip after a hard landing. In m.
     */
    landingDipDepth: number;
    /**
     * Impact speed that gives the full dip; softer landings dip in proportion. In m/s.
     */
    landingDipSpeed: number;
    /**
     * Time from a landing to the bottom of its dip. In s.
     */
    landingDipDuration: number;
    /**
     * Depth of the dip during a slide. In m.
     */
    slideDipDepth: number;
    /**
     * Field of view added in a sprint or a slide. In rad.
     */
    fovKickAngle: number;
};
export type State = 'idle' | 'walk' | 'sprint' | 'crouch' | 'slide' | 'jump' | 'fall' | 'doubleJump' | 'tripleJump' | 'airJump' | 'wallJump' | 'wallKick' | 'longJump' | 'backflip' | 'sideFlip' | 'wallSlide' | 'glide' | 'dash' | 'skid' | 'dive' | 'bellySlide' | 'groundPound' | 'hang' | 'mantle' | 'climb' | 'swim' | 'fly' | 'driven';
export type Field = {
    name: string;
    offset: number;
    min?: number;
    max?: number;
};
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
export declare const TUNING_ROWS: [name: keyof Tuning, value: number | boolean, min?: number, max?: number][];
export declare const PRESET_CHANGES: {
    thirdPerson: {
        turnSpeed: number;
        turnAcceleration: number;
        leanAngle: number;
        sprintSpeed: number;
        groundAcceleration: number;
        groundBraking: number;
        strideLength: number;
        gravity: number;
        airAcceleration: number;
        jumpHeight: number;
        ledgeNudgeHeight: number;
        mantleHeight: number;
        ledgeGrabHeight: number;
        mantleSpeed: number;
    };
    acrobat: {
        turnSpeed: number;
        turnAcceleration: number;
        leanAngle: number;
        cameraDistance: number;
        cameraRiseDuration: number;
        walkSpeed: number;
        sprintSpeed: number;
        groundAcceleration: number;
        groundBraking: number;
        strideLength: number;
        gravity: number;
        fallGravityScale: number;
        airAcceleration: number;
        airBraking: number;
        jumpHeight: number;
        jumpReleaseScale: number;
        apexSpeed: number;
        cornerNudgeDistance: number;
        ledgeNudgeHeight: number;
        slideFromWalk: boolean;
        slideBraking: number;
        slideTurnSpeed: number;
        wallKickHeight: number;
        doubleJumpHeight: number;
        tripleJumpHeight: number;
        longJumpHeight: number;
        longJumpSpeed: number;
        backflipHeight: number;
        skidBraking: number;
        skidMinSpeed: number;
        sideFlipHeight: number;
        diveSpeed: number;
        bellySlideBraking: number;
        poundSpeed: number;
        ledgeGrabHeight: number;
        mantleHeight: number;
        mantleSpeed: number;
        swimSpeed: number;
    };
    sideScroller: {
        planeLock: boolean;
        walkSpeed: number;
        sprintSpeed: number;
        groundAcceleration: number;
        groundBraking: number;
        strideLength: number;
        gravity: number;
        maxFallSpeed: number;
        fallGravityScale: number;
        airAcceleration: number;
        airBraking: number;
        jumpHeight: number;
        jumpReleaseScale: number;
        apexGravityScale: number;
        apexSpeed: number;
        apexSpeedScale: number;
        apexControlScale: number;
        coyoteDuration: number;
        airJumpCount: number;
        airJumpHeight: number;
        cornerNudgeDistance: number;
        ledgeNudgeHeight: number;
        slideMinSpeed: number;
        wallSlideSpeed: number;
        wallSlideBraking: number;
        wallJumpHeight: number;
        wallJumpSpeed: number;
        wallControlDuration: number;
        glideSinkSpeed: number;
        glideSpeed: number;
        glideBraking: number;
        dashSpeed: number;
        climbSpeed: number;
        swimSpeed: number;
        swimAcceleration: number;
        mantleSpeed: number;
    };
};
/** @type {Field[]} */
export declare const INPUT_FIELDS: Field[];
/** @type {State[]} */
export declare const STATES: State[];
export declare const CAMERA_STATES: readonly ["idle", "manual", "strafing", "automatic", "targeting"];
/** @type {{type: string, members: string[]}[]} */
export declare const EVENTS: {
    type: string;
    members: string[];
}[];
export declare const MAX_COORDINATE = 1000000;
export declare const MAX_SPEED = 10000;
export declare const MAX_STEP_DURATION = 0.25;
export declare const MAX_TRIANGLES = 16000000;
export declare const DEFAULT_SOLID_LAYER = 1;
export declare const DEFAULT_BODY_LAYER = 2;
export declare const ALL_LAYERS = 4294967295;
export declare const MIN_FRICTION = 0.01;
export declare const MAX_TRAIT = 1000;
export declare const MIN_QUERY_RADIUS = 0.001;
export declare const MAX_QUERY_SIZE = 2000;
export declare const PRIMITIVE_BOX = 0;
export declare const PRIMITIVE_CAPSULE = 1;
export declare const PRIMITIVE_CYLINDER = 2;
export declare const LOCK_BEST = 0;
export declare const LOCK_LEFT = 1;
export declare const LOCK_RIGHT = -1;
export declare const LOCK_RELEASE = 2;
export declare const MAX_ANGLE = 1000000000;
export declare const BUILD_ID = 3833192219;
export declare const BODY_SNAPSHOT_SIZE = 512;
export declare const ERROR_DAMAGED = 5;
export declare const ERROR_OTHER_BUILD = 6;
export declare const ERROR_OTHER_WORLD = 7;
export declare const OK = 0;
export declare const ERROR_CAPACITY = 3;
export declare const ERROR_MEMORY = 4;
export declare const SOLID_DEF_AT_POSITION = 0;
export declare const SOLID_DEF_AT_ROTATION = 24;
export declare const SOLID_DEF_AT_LAYER = 56;
export declare const MESH_DEF_AT_POSITIONS = 64;
export declare const MESH_DEF_AT_VERTEX_COUNT = 68;
export declare const MESH_DEF_AT_INDICES = 72;
export declare const MESH_DEF_AT_TRIANGLE_COUNT = 76;
export declare const MESH_DEF_AT_SOURCE = 80;
export declare const HEIGHTFIELD_DEF_AT_HEIGHTS = 64;
export declare const HEIGHTFIELD_DEF_AT_COLUMNS = 68;
export declare const HEIGHTFIELD_DEF_AT_ROWS = 72;
export declare const HEIGHTFIELD_DEF_AT_SIZE_X = 80;
export declare const HEIGHTFIELD_DEF_AT_SIZE_Z = 88;
export declare const PRIMITIVE_DEF_AT_PRIMITIVE = 64;
export declare const PRIMITIVE_DEF_AT_SIZE = 72;
export declare const PRIMITIVE_DEF_AT_RADIUS = 96;
export declare const PRIMITIVE_DEF_AT_HEIGHT = 104;
export declare const PRIMITIVE_DEF_AT_IS_VOLUME = 112;
export declare const TRAITS_AT_FRICTION = 0;
export declare const TRAITS_AT_BOUNCE_HEIGHT = 8;
export declare const TRAITS_AT_CONVEYOR = 16;
export declare const TRAITS_AT_ONE_WAY = 40;
export declare const TRAITS_AT_CLIMBABLE = 41;
export declare const TRAITS_AT_WATER = 42;
export declare const TRAITS_AT_WIND = 48;
export declare const TRAITS_AT_WIND_STRENGTH = 72;
export declare const BODY_DEF_SIZE = 928;
export declare const BODY_DEF_AT_FEET = 0;
export declare const BODY_DEF_AT_TUNING = 24;
export declare const BODY_DEF_AT_LAYER = 920;
export declare const BODY_DEF_AT_COLLIDES_WITH = 924;
export declare const BODY_OUTPUT_AT_FEET = 0;
export declare const BODY_OUTPUT_AT_EYE = 24;
export declare const BODY_OUTPUT_AT_VELOCITY = 48;
export declare const BODY_OUTPUT_AT_GROUND_NORMAL = 120;
export declare const BODY_OUTPUT_AT_HEIGHT = 144;
export declare const BODY_OUTPUT_AT_HEAD_BOB = 184;
export declare const BODY_OUTPUT_AT_LANDING_CAMERA_DIP = 192;
export declare const BODY_OUTPUT_AT_SLIDE_CAMERA_DIP = 200;
export declare const BODY_OUTPUT_AT_FOV_KICK = 208;
export declare const BODY_OUTPUT_AT_STATE = 216;
export declare const BODY_OUTPUT_AT_GROUND_SOLID = 220;
export declare const BODY_OUTPUT_AT_GROUND_VELOCITY = 72;
export declare const BODY_OUTPUT_AT_AIR_VELOCITY = 96;
export declare const BODY_OUTPUT_AT_LEAN_FORWARD = 160;
export declare const BODY_OUTPUT_AT_LEAN_RIGHT = 168;
export declare const BODY_OUTPUT_AT_FACING = 152;
export declare const BODY_OUTPUT_AT_TURNED = 176;
export declare const BODY_OUTPUT_AT_PINNED_BY = 224;
export declare const BODY_OUTPUT_AT_IS_GROUNDED = 228;
export declare const BODY_OUTPUT_AT_IS_CROUCH_FORCED = 229;
export declare const CAMERA_DEF_AT_YAW = 0;
export declare const CAMERA_DEF_AT_PITCH = 8;
export declare const CAMERA_DEF_AT_COLLIDES_WITH = 16;
export declare const CAMERA_DEF_AT_TARGETS = 20;
export declare const CAMERA_OUTPUT_AT_POSITION = 0;
export declare const CAMERA_OUTPUT_AT_TARGET_POINT = 24;
export declare const CAMERA_OUTPUT_AT_YAW = 48;
export declare const CAMERA_OUTPUT_AT_PITCH = 56;
export declare const CAMERA_OUTPUT_AT_HEADING = 64;
export declare const CAMERA_OUTPUT_AT_OPACITY = 72;
export declare const CAMERA_OUTPUT_AT_STATE = 80;
export declare const CAMERA_OUTPUT_AT_TARGET_SOLID = 84;
export declare const CAMERA_OUTPUT_AT_TARGET_BODY = 88;
export declare const BODY_AT_TUNING = 1080;
export declare const BODY_AT_PROXY = 988;
export declare const BODY_AT_CONFIG = 992;
export declare const MOVER_CONFIG_AT_VOLUME_MASK = 72;
export declare const SOLID_AT_LAYER = 4;
export declare const SOLID_AT_TRAITS = 240;
export declare const EVENT_SIZE = 32;
export declare const EVENT_AT_TYPE = 0;
export declare const EVENT_AT_FROM = 4;
export declare const EVENT_AT_TO = 8;
export declare const EVENT_AT_SOLID = 12;
export declare const EVENT_AT_TRIANGLE = 16;
export declare const EVENT_AT_IMPACT_SPEED = 24;
export declare const CONTACT_SIZE = 64;
export declare const CONTACT_AT_POINT = 0;
export declare const CONTACT_AT_NORMAL = 24;
export declare const CONTACT_AT_SOLID = 48;
export declare const CONTACT_AT_BODY = 52;
export declare const CONTACT_AT_TRIANGLE = 56;
export declare const QUERY_AT_ORIGIN = 0;
export declare const QUERY_AT_ROTATION = 24;
export declare const QUERY_AT_RADIUS = 56;
export declare const QUERY_AT_HEIGHT = 64;
export declare const QUERY_AT_DIRECTION = 72;
export declare const QUERY_AT_MAX_DISTANCE = 96;
export declare const QUERY_AT_MASK = 104;
export declare const QUERY_AT_IGNORE = 108;
export declare const QUERY_AT_WANTS_ALL = 112;
export declare const CORNERS_AT_ITEMS = 0;
export declare const CORNERS_AT_COUNT = 4;
export declare const INPUT_SIZE = 48;
export declare const HITS_SIZE = 8;
export declare const HITS_AT_ITEMS = 0;
export declare const HITS_AT_COUNT = 4;
export declare const HIT_SIZE = 104;
export declare const HIT_AT_DISTANCE = 0;
export declare const HIT_AT_DEPTH = 8;
export declare const HIT_AT_POINT = 16;
export declare const HIT_AT_NORMAL = 40;
export declare const HIT_AT_FACE_NORMAL = 64;
export declare const HIT_AT_SOLID = 88;
export declare const HIT_AT_BODY = 92;
export declare const HIT_AT_TRIANGLE = 96;
