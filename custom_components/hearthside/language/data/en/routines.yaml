# Model-written. Each step is one instruction, then two simpler wordings, least help first.

tea:
  name: Tea
  aliases: [a cup of tea, cuppa, a brew]
  activity: drink
  steps:
    - prompt: Put a tea bag in your cup.
      simpler:
        - Find the tea bags, and put one in your cup.
        - Pick up one tea bag. Drop it into the empty cup.
    - prompt: Boil some water in the kettle.
      simpler:
        - With water in the kettle, switch it on.
        - Look for water in the kettle. Then press its switch.
    - prompt: Carefully pour the hot water into your cup.
      simpler:
        - When the kettle has boiled, slowly fill your cup.
        - Hold the kettle by its handle. Pour slowly onto the tea bag.
    - prompt: Let the tea brew for three minutes.
      simpler:
        - Leave the tea bag in the cup for a little while.
        - There is nothing to do just now. Wait while the tea gets stronger.
      min_duration: 180
    - prompt: Take the tea bag out.
      simpler:
        - Lift the tea bag out with a spoon.
        - Pick up a spoon. Use it to lift the tea bag out of the cup.

tablets:
  name: Tablets
  aliases: [pills, medicine, medication]
  activity: medication
  steps:
    - prompt: Get a glass of water.
      simpler:
        - Fill a glass at the cold tap.
        - Pick up a glass. Run some cold water into it.
    - prompt: Find your pill box.
      simpler:
        - Look for the box that holds your tablets.
        - Your pill box has the days of the week on it. Put it in front of you.
    - prompt: Open today's compartment.
      simpler:
        - Look for today on the pill box.
        - Find the lid with today's day on it. Lift that lid.
    # Last, so that no dose is left unrecorded by a routine abandoned after it.
    # Its retries never say to take them: that could mean a second dose.
    - prompt: If the tablets for now are still there, take them with the water.
      simpler:
        - Have a look in today's compartment.
        - Have you taken your tablets from today's compartment?
      safety_critical: true

morning_wash:
  name: Morning wash
  aliases: [wash, a wash, washing my face]
  activity: wash
  steps:
    - prompt: Go to the bathroom basin.
      simpler:
        - Walk to the bathroom, and stand by the basin.
        - Take your time. Go to the basin where you wash your hands.
    - prompt: Run some lukewarm water.
      simpler:
        - Run the water until it is just warm.
        - Start with the cold tap. Add only a little hot water.
    - prompt: Wash your hands with soap.
      simpler:
        - Rub some soap over your hands in the water.
        - Pick up the soap. Rub your wet hands together.
    - prompt: Wash your face.
      simpler:
        - Wipe your face with a wet cloth.
        - Dip the cloth in the water. Wipe it gently over your face.
    - prompt: Turn the water off.
      simpler:
        - Turn the taps off.
        - Look at the taps. Turn them until the water stops.
    - prompt: Dry yourself with the towel.
      simpler:
        - Pat your face and hands with the towel.
        - Pick up the towel. Press it gently on your face and hands.
    - prompt: Brush your teeth.
      simpler:
        - Brush your teeth with a little toothpaste.
        - Pick up your toothbrush. Move it gently over your teeth.

dressing:
  name: Getting dressed
  aliases: [dressing, get dressed, dressed]
  activity: dressing
  steps:
    - prompt: Sit down beside your clothes.
      simpler:
        - Find today's clothes, and sit next to them.
        - Sit on the bed or a steady chair, where you can reach your clothes.
    - prompt: Take off your nightclothes.
      simpler:
        - Take off the clothes you slept in.
        - Stay sitting down. Slip your nightclothes off, one arm at a time.
    - prompt: Put on your underwear.
      simpler:
        - Find your clean underwear, and put it on.
        - Stay sitting down. Put your underwear on, one leg at a time.
    - prompt: Put on your top.
      simpler:
        - Find your shirt or blouse, and put it on.
        - Pick up your top. Put one arm in, then the other.
    - prompt: Put on your trousers or skirt.
      simpler:
        - Stay sitting while you put your legs in.
        - Put one leg in, then the other. Hold something steady to pull them up.
    - prompt: Put on your shoes or slippers.
      simpler:
        - Stay sitting while you put something on your feet.
        - Pick up one shoe. Slide your foot in, then do the other.

bedtime:
  name: Bedtime
  aliases: [bed, ready for bed, going to bed]
  activity: bedtime
  steps:
    - prompt: Go to the toilet.
      simpler:
        - Use the toilet before you go to bed.
        - Take your time. Walk to the bathroom, and use the toilet.
    - prompt: Brush your teeth.
      simpler:
        - Brush your teeth with a little toothpaste.
        - Pick up your toothbrush. Move it gently over your teeth.
    - prompt: Switch on your bedside lamp.
      simpler:
        - Put on the light next to your bed.
        - Find the lamp beside your bed. Press its switch.
    - prompt: Change into your nightclothes.
      simpler:
        - Sit on the bed to put your nightclothes on.
        - Pick up your nightclothes. Put them on slowly, sitting down.
    - prompt: Get into bed.
      simpler:
        - Lie down under the covers.
        - Sit on the edge of the bed. Then lift your legs in.
