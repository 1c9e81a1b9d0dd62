### The check that a deal was fair. A "seed" is the secret number that the shuffles come from, its
### "hash" is a fingerprint shown beforehand, and a "record" is the file that holds a whole game.

## One line under the result.

fairness-checking = Checking the shuffles…
fairness-fair = Shuffles checked by your browser
fairness-unsalted = Shuffles checked, but without your randomness
fairness-unseen = Shuffles checked, but this browser did not see the hash before the deal
fairness-unsure = This browser cannot tell whether the deal was fair
# A reason follows it.
fairness-failed = Shuffle check FAILED.
fairness-retried = Nothing to check: this deal came from a record
fairness-unfetched = Shuffles not checked: could not fetch the record

## Reasons.

fairness-no-seed = The record has no readable seed.
fairness-unknown-method = This page does not know the record’s shuffle method.
fairness-wrong-hash = The seed does not match its hash.
fairness-wrong-seed = The seed is not the one promised before the deal.
fairness-no-shuffles = The record has no shuffles.
fairness-wrong-shuffle = Shuffle { $number } did not come from the seed.
fairness-extra-salts = Every shuffle follows from the promised seed, but more players added randomness than this browser saw. That happens when someone sits down while it is away.

## The explanation.

fairness-question = Was it a fair deal?
fairness-distrust = Do not trust this deal. Save the record.
fairness-distrust-and-tell = Do not trust this deal. Save the record and tell the table.
fairness-cannot-tell = This browser cannot tell.
fairness-ask-a-friend = A friend’s check may say more.
fairness-dealt-here = <b>This device dealt the cards itself,</b> from a random seed, and no server had a part in it.
fairness-promise-kept = <b>The server kept its promise.</b> It locked in a secret seed, and only then did your browser add randomness of its own.
fairness-salt-unused = <b>Your randomness was not used.</b> The server kept the seed that it promised, but unless a friend’s check is green, it could have picked one that it liked.
fairness-hash-unseen = <b>This browser saw no hash before the deal,</b> so it can tell only that the record agrees with itself. A friend who was here can tell more.
fairness-redone =
    { $count ->
        [1] Your browser redid the shuffle and got the same cards.
       *[other] Your browser redid all { $count } shuffles and got the same cards.
    }
# A "green check" is fairness-fair, which is shown in green.
fairness-devices =
    { $count ->
        [1] One device added randomness. If that many devices show a green check, nobody chose the deal.
       *[other] { $count } devices added randomness. If that many devices show a green check, nobody chose the deal.
    }
fairness-only-yours = No other randomness went in, so nobody chose the deal.
fairness-from-record = This game was tried again from the middle of a record, so no seed was promised for its deal. A rematch is checked as usual.
fairness-awaiting-record = Nothing is checked until the game’s record arrives.
fairness-holder-can-look = <b>The cards are stored on this device,</b> so whoever holds it could dig them out.
fairness-owner-can-look = <b>The server’s owner could still look</b> at the cards. No check can rule that out.
# A command follows each of these two.
fairness-verify = To check without this page, save the record and run:
fairness-verify-server = This page comes from that server too. To check without it, save the record and run:
# The hash follows each of these three.
fairness-hash = This game’s shuffle hash:
fairness-hash-seen = This game’s shuffle hash, seen before the deal:
fairness-hash-now = This game’s shuffle hash, as the server gives it now:
