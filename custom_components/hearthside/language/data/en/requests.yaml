request.start: <start> (lets|start|id like|help me) _4 <routine> <end>
request.family: <start> (call|ring|i want) [my] (<contact>|daughter|son) <end>
request.stuck: im stuck <end>, dont know what to do, i dont understand, cant find
request.stop: <start> stop <end>, i dont wanna do this
request.day: what day
request.time: what time is it
request.take_back: false alarm, cancel that
request.light_the_way: getting up _4 (loo|toilet)
request.safety_off: turn everything off, turn off _3 safety
