hold: not, dont, havent, didnt, nothing, when, later, nearly, almost, no, but, tell me, have you
reply.done: done, finished, (i|ive) (did|filled|taken|took|put|poured)
reply.yes: <start> (yes|yeah|yep|i have) <end>
reply.okay: <start> (okay|sure|will do|alright) <end>
reply.no: <start> (no|nope)
reply.not_done: not yet, (not|havent) (done|finished), later, in a minute
reply.repeat: say (that|it) again, repeat, pardon, <start> what <end>
answer.fine: im (fine|okay|alright)
answer.not_fine: not (really|fine|okay|well)
answer.yes: <reply.yes>
answer.no: <reply.no>
