notification-title = لعبة { $game } مع { $names }
notification-turn = حان دورك!
notification-end = انتهت اللعبة. لنرَ من فاز!
notification-expiring = ستنتهي صلاحية هذه الطاولة قريبًا إن لم يلعب أحد.
notification-asked = دعوة من { $name } للعب { $game }.
