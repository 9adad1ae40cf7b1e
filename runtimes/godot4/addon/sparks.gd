@tool
extends RefCounted
## The shader's hash, bit for bit, so that a light and its sparks cannot disagree.

const Constants = preload("constants.gd")

## Keeps the low 32 bits.
const MASK = 0xffffffff


## Scrambles a 32-bit integer.
static func mix(value: int) -> int:
	var h := value & MASK
	h = ((h ^ (h >> 16)) * 0x7feb352d) & MASK
	# This is 0x846ca68b less 2^32, which gives the same low bits without overflowing 64.
	h = ((h ^ (h >> 15)) * -0x7b935975) & MASK
	return h ^ (h >> 16)


## Returns the hash that decides what a live end does in a step.
static func spark_hash(phase: int, step: int) -> int:
	return mix(mix(phase) + step)


## Returns the step that a play time lies in.
static func step_at(time: float) -> int:
	return floori(time * Constants.STEPS_PER_SECOND + 0.000001)


## Returns whether a live end throws sparks in a step.
static func is_burst(phase: int, step: int) -> bool:
	return (spark_hash(phase, step) >> 16) < Constants.BURST_BELOW


## Returns how bright a live end's light is, from 0 to 1. With [param calm] it burns steadily.
static func light_level(phase: int, step: int, calm: bool) -> float:
	if calm:
		return 0.25
	var strength := (spark_hash(phase, step) & 255) / 255.0
	return 0.7 + 0.3 * strength if is_burst(phase, step) else 0.02 + 0.03 * strength
