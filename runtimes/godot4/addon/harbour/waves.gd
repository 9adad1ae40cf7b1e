@tool
extends RefCounted
## The sea's height, as Spanwright works it out. Godot's vectors hold 32-bit floats, so this keeps
## to plain numbers.

const Constants = preload("../constants.gd")


## Returns the height of a sea of the cell's file, in the cell's coordinates.
static func height(sea: Dictionary, x: float, z: float, time: float) -> float:
	var lattice := on_lattice(sea, x, z, time)
	var i := floorf(lattice[0])
	var j := floorf(lattice[1])
	var u := lattice[0] - i
	var v := lattice[1] - j
	var across := 1.0 if u > v else 0.0
	var sum := _corner(i, j, u, v) + _corner(i + 1.0, j + 1.0, u - 1.0, v - 1.0)
	sum += _corner(i + across, j + 1.0 - across, u - across, v - 1.0 + across)
	return sea.at[1] + sea.waveSize[1] * Constants.NOISE_GAIN * sum


## Returns where a place lies on the noise's lattice.
static func on_lattice(sea: Dictionary, x: float, z: float, time: float) -> PackedFloat64Array:
	var a: float = x * sea.waveSize[0] + sea.velocity[0] * time
	var b: float = z * sea.waveSize[2] + sea.velocity[1] * time
	var skew := (a + b) * Constants.NOISE_SKEW
	return [a + skew, b + skew]


## Returns the number of cubes along x, which is side 0, or along z.
static func cubes_along(sea: Dictionary, side: int) -> int:
	return maxi(1, roundi(sea["size"][side] / sea.cubeSize))


## Returns whether a place is on the sea.
static func covers(sea: Dictionary, x: float, z: float) -> bool:
	var half: float = sea.cubeSize / 2.0
	return (
			absf(x - sea.at[0]) <= cubes_along(sea, 0) * half
			and absf(z - sea.at[2]) <= cubes_along(sea, 1) * half
	)


static func _permute(whole: float) -> float:
	return fposmod((34.0 * whole + 10.0) * whole, Constants.NOISE_PERIOD)


static func _corner(i: float, j: float, u: float, v: float) -> float:
	var x := u - (u + v) * Constants.NOISE_UNSKEW
	var y := v - (u + v) * Constants.NOISE_UNSKEW
	var weight := maxf(0.0, 0.5 - x * x - y * y)
	var row := _permute(fposmod(j, Constants.NOISE_PERIOD))
	var mixed := _permute(row + fposmod(i, Constants.NOISE_PERIOD))
	var turn := (2.0 * fposmod(mixed, Constants.NOISE_GRADIENTS) + 1.0) / Constants.NOISE_GRADIENTS - 1.0
	var toward_x := turn - floorf(turn + 0.5)
	var toward_y := absf(turn) - 0.5
	var length := sqrt(toward_x * toward_x + toward_y * toward_y)
	return pow(weight, 4.0) * (toward_x * x + toward_y * y) / length
