tool
# The sea's height, as the editor works it out. Godot's vectors hold 32-bit floats, so this keeps to plain numbers.

const Constants = preload("../constants.gd")


static func height(sea, x, z, time):
	var lattice = on_lattice(sea, x, z, time)
	var i = floor(lattice[0])
	var j = floor(lattice[1])
	var u = lattice[0] - i
	var v = lattice[1] - j
	var across = 1.0 if u > v else 0.0
	var sum = _corner(i, j, u, v) + _corner(i + 1.0, j + 1.0, u - 1.0, v - 1.0)
	sum += _corner(i + across, j + 1.0 - across, u - across, v - 1.0 + across)
	return sea["at"][1] + sea["waveSize"][1] * Constants.NOISE_GAIN * sum


static func on_lattice(sea, x, z, time):
	var a = x * sea["waveSize"][0] + sea["velocity"][0] * time
	var b = z * sea["waveSize"][2] + sea["velocity"][1] * time
	var skew = (a + b) * Constants.NOISE_SKEW
	return [a + skew, b + skew]


static func cubes_along(sea, side):
	return int(max(1.0, round(sea["size"][side] / sea["cubeSize"])))


static func covers(sea, x, z):
	var half = sea["cubeSize"] / 2.0
	return abs(x - sea["at"][0]) <= cubes_along(sea, 0) * half and abs(z - sea["at"][2]) <= cubes_along(sea, 1) * half


static func _permute(whole):
	return fposmod((34.0 * whole + 10.0) * whole, Constants.NOISE_PERIOD)


static func _corner(i, j, u, v):
	var x = u - (u + v) * Constants.NOISE_UNSKEW
	var y = v - (u + v) * Constants.NOISE_UNSKEW
	var weight = max(0.0, 0.5 - x * x - y * y)
	var mixed = _permute(_permute(fposmod(j, Constants.NOISE_PERIOD)) + fposmod(i, Constants.NOISE_PERIOD))
	var turn = (2.0 * fposmod(mixed, Constants.NOISE_GRADIENTS) + 1.0) / Constants.NOISE_GRADIENTS - 1.0
	var toward_x = turn - floor(turn + 0.5)
	var toward_y = abs(turn) - 0.5
	return pow(weight, 4.0) * (toward_x * x + toward_y * y) / sqrt(toward_x * toward_x + toward_y * toward_y)
