tool
# The shader's hash, bit for bit, so that a light and its sparks cannot disagree.

const Constants = preload("constants.gd")
const MASK = 0xffffffff


static func mix(value):
	var h = value & MASK
	h = ((h ^ (h >> 16)) * 0x7feb352d) & MASK
	# This is 0x846ca68b less 2^32, which gives the same low bits without overflowing 64.
	h = ((h ^ (h >> 15)) * -0x7b935975) & MASK
	return h ^ (h >> 16)


static func spark_hash(phase, step):
	return mix(mix(phase) + step)


static func step_at(time):
	return int(floor(time * Constants.STEPS_PER_SECOND + 0.000001))


static func is_burst(phase, step):
	return (spark_hash(phase, step) >> 16) < Constants.BURST_BELOW


# From 0 to 1.
static func light_level(phase, step, calm):
	if calm:
		return 0.25
	var strength = (spark_hash(phase, step) & 255) / 255.0
	return 0.7 + 0.3 * strength if is_burst(phase, step) else 0.02 + 0.03 * strength
