# Rules that hold in every language. Each language's words.yaml fills in the concepts.
pad: <filler> [<filler>] [<filler>] [<filler>]
start: . [<pad>]
end: "[<pad>] ."
us: <me>, <partner>
page.heart: <chest> ~ (<pain>|<tight>)
note.unwell: <body> ~ <pain>
note.dizzy: <dizzy>
