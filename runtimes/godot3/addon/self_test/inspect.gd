# What the self-test looks for.

const Expected = preload("expected.gd")
const Sparks = preload("../sparks.gd")


static func script_hash_is_right():
	for row in Expected.HASHES:
		if Sparks.spark_hash(row[0], row[1]) != row[2] or abs(Sparks.light_level(row[0], row[1], false) - row[3]) > 0.0001:
			return false
	return true


# Each run of 32 pixels is one hash, lowest bit first. See hash.shader.
static func drawn_hash_is_right(image):
	for index in range(2048):
		var drawn = 0
		for bit in range(32):
			if image.get_pixel((index & 7) * 32 + bit, index >> 3).r > 0.5:
				drawn |= 1 << bit
		if drawn != Sparks.spark_hash((index * 7919) & 65535, index * 48271):
			return false
	return true


# The paths of the .glb files that have a .cell.json beside them.
static func find_cells(folder):
	var found = []
	var listing = Directory.new()
	listing.open(folder)
	listing.list_dir_begin()
	var entry = listing.get_next()
	while entry != "":
		if entry.ends_with(".cell.json"):
			found.append(folder + entry.trim_suffix(".cell.json") + ".glb")
		elif listing.current_is_dir() and not entry.begins_with("."):
			found += find_cells(folder + entry + "/")
		entry = listing.get_next()
	found.sort()
	return found


# An importer that compresses or welds the mesh loses the phases, or the sparks' triangles.
static func vertices_are_intact(cell):
	var mesh = cell.find_node("cables", true, false).mesh
	if mesh == null:
		return cell.data["cables"].size() == 0
	var arrays = mesh.surface_get_arrays(0)
	var first = arrays[Mesh.ARRAY_TEX_UV]
	var second = arrays[Mesh.ARRAY_TEX_UV2]
	var sparking = {}
	for index in arrays[Mesh.ARRAY_INDEX]:
		if _bits(first[index].y) >> 10 == Expected.SPARK_KIND and _bits(first[index].x) == 0:
			sparking[_bits(second[index].x) + 4096 * (_bits(second[index].y) & 15)] = true
	for end in cell.data["liveEnds"]:
		if end["state"] == cell.get_shown_state() and not sparking.has(int(end["phase"])):
			return false
	return true


static func bright_pixels(image):
	var count = 0
	for y in range(image.get_height()):
		for x in range(image.get_width()):
			if image.get_pixel(x, y).v > 0.8:
				count += 1
	return count


static func _bits(component):
	return int(round(component)) + Expected.UV_BIAS
