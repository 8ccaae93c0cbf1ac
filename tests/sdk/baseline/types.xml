<abi-corpus version='2.1'>
  <elf-function-symbols>
    <elf-symbol name='pioche_batch_default_settings' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_batch_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_batch_new' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_batch_observe' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_batch_random_moves' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_batch_seed' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_batch_step' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_bot_arena' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_bot_best' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_bot_choose' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_bot_decisions' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_bot_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_bot_hints' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_bot_mistakes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_bot_new' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_bot_set_decisions' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_bot_start' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_bot_start_review' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_bot_think' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_catalogue_card' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_catalogue_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_catalogue_game' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_catalogue_json' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_catalogue_option' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_catalogue_phrase' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_action' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_aim' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_apply' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_apply_as' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_arrange' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_can_redo' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_can_undo' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_chance_request' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_check_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_check_turn' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_copy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_event_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_event_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_events' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_events_json' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_fact_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_find_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_from_position' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_from_position_with_host_chance' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_from_record' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_history' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_info' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_legal_moves' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_move_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_new' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_new_with_host_chance' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_notation' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_observation' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_observation_part' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_parse_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_position' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_record' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_redo' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_resample' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_result' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_retract_chance' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_revealed' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_seat_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_spec' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_status_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_supply_chance' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_turn' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_undo' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_view' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_view_json' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_view_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_game_zone_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_language_code' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_level_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_playouts_run' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_seed_from_os' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_status_message' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_status_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_stepper_apply' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_tally_from_counts' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pioche_version' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <abi-instr address-size='64' path='pioche.c' language='LANG_C11'>
    <array-type-def dimensions='1' type-id='c347d1c9' size-in-bits='8192' id='4f95f2ba'>
      <subrange length='8' type-id='f0981eeb' id='56e0c0b1'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='63905a60' size-in-bits='32768' id='051938ca'>
      <subrange length='256' type-id='f0981eeb' id='36e5b9fa'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='ea62c1a0' size-in-bits='768' id='ccbb1269'>
      <subrange length='8' type-id='f0981eeb' id='56e0c0b1'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='d3eac5d4' size-in-bits='12288' id='cebfc0b6'>
      <subrange length='32' type-id='f0981eeb' id='ae5bde82'/>
    </array-type-def>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='128' id='ac1fa8c0'>
      <subrange length='16' type-id='f0981eeb' id='848d0938'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='192' id='6653bb13'>
      <subrange length='24' type-id='f0981eeb' id='fdd3342b'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='256' id='16dc656a'>
      <subrange length='32' type-id='f0981eeb' id='ae5bde82'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='4096' id='9b924fd5'>
      <subrange length='512' type-id='f0981eeb' id='c11630dd'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='768' id='53f428e8'>
      <subrange length='96' type-id='f0981eeb' id='1df62250'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='80f4b756' size-in-bits='512' id='31fa0500'>
      <subrange length='8' type-id='f0981eeb' id='56e0c0b1'/>
    </array-type-def>
    <type-decl name='double' size-in-bits='64' id='a0eb0f08'/>
    <type-decl name='float' size-in-bits='32' id='a6c45d85'/>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
    <array-type-def dimensions='1' type-id='3ff5601b' size-in-bits='8192' id='fa58310d'>
      <subrange length='256' type-id='f0981eeb' id='36e5b9fa'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='3ff5601b' size-in-bits='256' id='e87c8d0e'>
      <subrange length='8' type-id='f0981eeb' id='56e0c0b1'/>
    </array-type-def>
    <type-decl name='long int' size-in-bits='64' id='95e97e5f'/>
    <array-type-def dimensions='1' type-id='b59d7dce' size-in-bits='16384' id='ab947a0c'>
      <subrange length='256' type-id='f0981eeb' id='36e5b9fa'/>
    </array-type-def>
    <class-decl name='PiocheAction' size-in-bits='352' is-struct='yes' visibility='default' id='8cc0b711'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='verb' type-id='6653bb13' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='card' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='from' type-id='eaf0c66a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='to' type-id='eaf0c66a' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='PiocheBatchBuffers' size-in-bits='704' is-struct='yes' visibility='default' id='c1afe108'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='masks' type-id='ae3e8ca6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='masks_length' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='observations' type-id='361f7a7d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='observations_length' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='seats' type-id='4aafb922' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='seats_length' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='rewards' type-id='361f7a7d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='rewards_length' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='done' type-id='ae3e8ca6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='done_length' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='PiocheBatchSettings' size-in-bits='768' is-struct='yes' visibility='default' id='08a1cd78'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='threads' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='games' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='seed' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='iterations' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='bots' type-id='31fa0500' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='PiocheCatalogueCard' size-in-bits='1344' is-struct='yes' visibility='default' id='af654702'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='suit' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='colour' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='special' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='value' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='copies' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='name' type-id='ac1fa8c0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='rank' type-id='ac1fa8c0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='face' type-id='ac1fa8c0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='label' type-id='53f428e8' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='PiocheCatalogueGame' size-in-bits='1216' is-struct='yes' visibility='default' id='353bb5a6'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='min_players' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='max_players' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='option_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='card_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='move_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='name' type-id='16dc656a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='title' type-id='53f428e8' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='PiocheCatalogueOption' size-in-bits='9376' is-struct='yes' visibility='default' id='84f54355'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='kind' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='default_value' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='min' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='max' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='name' type-id='16dc656a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='label' type-id='53f428e8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1184'>
        <var-decl name='choices' type-id='4f95f2ba' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='PiocheChance' size-in-bits='4256' is-struct='yes' visibility='default' id='00141d13'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='kind' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='zone' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='total_weight' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='outcomes' type-id='1c9c0bb1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2208'>
        <var-decl name='weights' type-id='1c9c0bb1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='PiocheChoice' size-in-bits='1024' is-struct='yes' visibility='default' id='6dce3050'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='16dc656a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='label' type-id='53f428e8' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='PiocheError' size-in-bits='4480' is-struct='yes' visibility='default' id='07ac6b4b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='status' type-id='e175d4d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='line' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='offset' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='rule' type-id='16dc656a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='message' type-id='9b924fd5' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='PiocheEvent' size-in-bits='480' is-struct='yes' visibility='default' id='7a150811'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='seat' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='card' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='from' type-id='eaf0c66a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='to' type-id='eaf0c66a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='value' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='detail' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='word' type-id='6653bb13' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='PiocheFact' size-in-bits='128' is-struct='yes' visibility='default' id='103c305d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='zone' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='card' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='number' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='PiocheGameInfo' size-in-bits='512' is-struct='yes' visibility='default' id='39b62529'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='catalogue_index' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='players' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='move_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='observation_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='observation_parts' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='host_chance' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='teams' type-id='2f8b211b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='most_moves' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='PiocheHint' size-in-bits='96' is-struct='yes' visibility='default' id='c1d966f2'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='move' type-id='5b722b07' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='value' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='exact' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='PiocheMeld' size-in-bits='96' is-struct='yes' visibility='default' id='951ecde5'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='seat' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='suit' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='points' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='PiocheMistake' size-in-bits='160' is-struct='yes' visibility='default' id='ac7802b5'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='index' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='played' type-id='5b722b07' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='best' type-id='5b722b07' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='loss' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='exact' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='PiochePart' size-in-bits='288' is-struct='yes' visibility='default' id='02daf15e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='6653bb13' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='offset' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='rows' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='columns' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='PiochePlayouts' size-in-bits='832' is-struct='yes' visibility='default' id='e6bd8e40'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='players' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='games' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='moves' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='draws' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='truncated' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='wins' type-id='c5d13f42' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='PiocheResult' size-in-bits='576' is-struct='yes' visibility='default' id='65fc2b0a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='over' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='truncated' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='winners' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='scores' type-id='e87c8d0e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='ending' type-id='6653bb13' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='PiocheSpot' size-in-bits='64' is-struct='yes' visibility='default' id='fefcbaeb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='zone' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='index' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='PiocheStepper' size-in-bits='16640' is-struct='yes' visibility='default' id='075018a0'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='value_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='values' type-id='ee21e71c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='game' type-id='2780c6b9' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='seat' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='moves' type-id='ab947a0c' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='PiocheTally' size-in-bits='448' is-struct='yes' visibility='default' id='bdf896d7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='sides' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='wins' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='draws' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='losses' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='score' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='low' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='high' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='PiocheView' size-in-bits='55328' is-struct='yes' visibility='default' id='c58019c6'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='viewer' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='players' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='turn' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='turns_played' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='over' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='winners' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='dealer' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='trump' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='has_points' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='zone_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='fact_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='meld_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='phase' type-id='6653bb13' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='ending' type-id='6653bb13' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='800'>
        <var-decl name='scores' type-id='e87c8d0e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1056'>
        <var-decl name='points' type-id='e87c8d0e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1312'>
        <var-decl name='melds' type-id='ccbb1269' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2080'>
        <var-decl name='zones' type-id='cebfc0b6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='14368'>
        <var-decl name='cards' type-id='fa58310d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='22560'>
        <var-decl name='facts' type-id='051938ca' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='PiocheZone' size-in-bits='384' is-struct='yes' visibility='default' id='0e6f1569'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='layout' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='owner' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='face_up' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='sorted' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='places' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='groups' type-id='6f6d70c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='first' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='count' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='PiocheAction' type-id='8cc0b711' id='1abb54a8'/>
    <typedef-decl name='PiocheBatch' type-id='426ece15' id='bc5dd796'/>
    <typedef-decl name='PiocheBatchBuffers' type-id='c1afe108' id='36a838e9'/>
    <typedef-decl name='PiocheBatchSettings' type-id='08a1cd78' id='6e9996a3'/>
    <typedef-decl name='PiocheBot' type-id='b7364000' id='b9a9c153'/>
    <typedef-decl name='PiocheCatalogueCard' type-id='af654702' id='3656ba35'/>
    <typedef-decl name='PiocheCatalogueGame' type-id='353bb5a6' id='9a437651'/>
    <typedef-decl name='PiocheCatalogueOption' type-id='84f54355' id='c49c37de'/>
    <typedef-decl name='PiocheChance' type-id='00141d13' id='3142db92'/>
    <typedef-decl name='PiocheChoice' type-id='6dce3050' id='c347d1c9'/>
    <typedef-decl name='PiocheError' type-id='07ac6b4b' id='5d05276c'/>
    <typedef-decl name='PiocheEvent' type-id='7a150811' id='39afe5e6'/>
    <typedef-decl name='PiocheFact' type-id='103c305d' id='63905a60'/>
    <typedef-decl name='PiocheGame' type-id='2024e8f1' id='65b5f008'/>
    <typedef-decl name='PiocheGameInfo' type-id='39b62529' id='406cd454'/>
    <typedef-decl name='PiocheHint' type-id='c1d966f2' id='0a546e67'/>
    <typedef-decl name='PiocheMeld' type-id='951ecde5' id='ea62c1a0'/>
    <typedef-decl name='PiocheMistake' type-id='ac7802b5' id='6f0592a6'/>
    <typedef-decl name='PiocheMove' type-id='8f92235e' id='5b722b07'/>
    <typedef-decl name='PiochePart' type-id='02daf15e' id='a2a41fcb'/>
    <typedef-decl name='PiochePlayouts' type-id='e6bd8e40' id='073cecf1'/>
    <typedef-decl name='PiocheResult' type-id='65fc2b0a' id='edd893d3'/>
    <typedef-decl name='PiocheSpot' type-id='fefcbaeb' id='eaf0c66a'/>
    <typedef-decl name='PiocheStatus' type-id='3ff5601b' id='e175d4d4'/>
    <typedef-decl name='PiocheStepper' type-id='075018a0' id='246615df'/>
    <typedef-decl name='PiocheTally' type-id='bdf896d7' id='e17f60a8'/>
    <typedef-decl name='PiocheView' type-id='c58019c6' id='36d7ea43'/>
    <typedef-decl name='PiocheZone' type-id='0e6f1569' id='d3eac5d4'/>
    <typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
    <typedef-decl name='__int64_t' type-id='95e97e5f' id='0c9942d2'/>
    <typedef-decl name='__uint32_t' type-id='f0981eec' id='62f1140c'/>
    <typedef-decl name='__uint64_t' type-id='f0981eeb' id='8910171f'/>
    <typedef-decl name='__uint8_t' type-id='002ac4a6' id='c51d6389'/>
    <typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
    <typedef-decl name='int64_t' type-id='0c9942d2' id='9da381c4'/>
    <typedef-decl name='size_t' type-id='f0981eeb' id='b59d7dce'/>
    <typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
    <typedef-decl name='uint64_t' type-id='8910171f' id='9c313c2d'/>
    <typedef-decl name='uint8_t' type-id='c51d6389' id='b96825af'/>
    <array-type-def dimensions='1' type-id='8f92235e' size-in-bits='128' id='6f6d70c7'>
      <subrange length='4' type-id='f0981eeb' id='16fe7105'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='8f92235e' size-in-bits='2048' id='1c9c0bb1'>
      <subrange length='64' type-id='f0981eeb' id='b10be967'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='8f92235e' size-in-bits='256' id='2f8b211b'>
      <subrange length='8' type-id='f0981eeb' id='56e0c0b1'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='512' id='c5d13f42'>
      <subrange length='8' type-id='f0981eeb' id='56e0c0b1'/>
    </array-type-def>
    <type-decl name='unsigned char' size-in-bits='8' id='002ac4a6'/>
    <type-decl name='unsigned int' size-in-bits='32' id='f0981eec'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eeb'/>
    <pointer-type-def type-id='1abb54a8' size-in-bits='64' id='5f74b0b9'/>
    <pointer-type-def type-id='bc5dd796' size-in-bits='64' id='a9186895'/>
    <pointer-type-def type-id='a9186895' size-in-bits='64' id='f06ce4ad'/>
    <pointer-type-def type-id='6e9996a3' size-in-bits='64' id='15d3f9fe'/>
    <pointer-type-def type-id='b9a9c153' size-in-bits='64' id='85978366'/>
    <pointer-type-def type-id='85978366' size-in-bits='64' id='9983b0a4'/>
    <pointer-type-def type-id='3656ba35' size-in-bits='64' id='531cd5d0'/>
    <pointer-type-def type-id='9a437651' size-in-bits='64' id='1fc1f96c'/>
    <pointer-type-def type-id='c49c37de' size-in-bits='64' id='03272e05'/>
    <pointer-type-def type-id='3142db92' size-in-bits='64' id='f02488a3'/>
    <pointer-type-def type-id='5d05276c' size-in-bits='64' id='5667c35b'/>
    <pointer-type-def type-id='39afe5e6' size-in-bits='64' id='af3f2f89'/>
    <pointer-type-def type-id='65b5f008' size-in-bits='64' id='2780c6b9'/>
    <pointer-type-def type-id='2780c6b9' size-in-bits='64' id='c2b89969'/>
    <pointer-type-def type-id='406cd454' size-in-bits='64' id='2fb20681'/>
    <pointer-type-def type-id='0a546e67' size-in-bits='64' id='6e9679a0'/>
    <pointer-type-def type-id='6f0592a6' size-in-bits='64' id='4d3fae15'/>
    <pointer-type-def type-id='5b722b07' size-in-bits='64' id='b2646da8'/>
    <pointer-type-def type-id='a2a41fcb' size-in-bits='64' id='6a364384'/>
    <pointer-type-def type-id='073cecf1' size-in-bits='64' id='46f23316'/>
    <pointer-type-def type-id='edd893d3' size-in-bits='64' id='ad454778'/>
    <pointer-type-def type-id='246615df' size-in-bits='64' id='52d4d736'/>
    <pointer-type-def type-id='e17f60a8' size-in-bits='64' id='6f84dcaf'/>
    <pointer-type-def type-id='36d7ea43' size-in-bits='64' id='d699477c'/>
    <pointer-type-def type-id='a84c031d' size-in-bits='64' id='26a90f95'/>
    <qualified-type-def type-id='bc5dd796' const='yes' id='fa38c706'/>
    <pointer-type-def type-id='fa38c706' size-in-bits='64' id='13618a44'/>
    <qualified-type-def type-id='36a838e9' const='yes' id='62767599'/>
    <pointer-type-def type-id='62767599' size-in-bits='64' id='b37b48c9'/>
    <qualified-type-def type-id='6e9996a3' const='yes' id='42c55913'/>
    <pointer-type-def type-id='42c55913' size-in-bits='64' id='55ab74bb'/>
    <qualified-type-def type-id='b9a9c153' const='yes' id='40fa0d83'/>
    <pointer-type-def type-id='40fa0d83' size-in-bits='64' id='f2a3810b'/>
    <qualified-type-def type-id='65b5f008' const='yes' id='303f13f8'/>
    <pointer-type-def type-id='303f13f8' size-in-bits='64' id='c54c3396'/>
    <qualified-type-def type-id='5b722b07' const='yes' id='60966dd7'/>
    <pointer-type-def type-id='60966dd7' size-in-bits='64' id='09cf2547'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <qualified-type-def type-id='80f4b756' const='yes' id='b99c00c9'/>
    <pointer-type-def type-id='b99c00c9' size-in-bits='64' id='13956559'/>
    <qualified-type-def type-id='b59d7dce' const='yes' id='d0fa5dde'/>
    <pointer-type-def type-id='d0fa5dde' size-in-bits='64' id='ee21e71c'/>
    <qualified-type-def type-id='8f92235e' const='yes' id='b9930aae'/>
    <pointer-type-def type-id='b9930aae' size-in-bits='64' id='a6798dcc'/>
    <pointer-type-def type-id='a6c45d85' size-in-bits='64' id='361f7a7d'/>
    <pointer-type-def type-id='3ff5601b' size-in-bits='64' id='4aafb922'/>
    <pointer-type-def type-id='b59d7dce' size-in-bits='64' id='78c01427'/>
    <pointer-type-def type-id='8f92235e' size-in-bits='64' id='90421557'/>
    <pointer-type-def type-id='9c313c2d' size-in-bits='64' id='5d6479ae'/>
    <pointer-type-def type-id='b96825af' size-in-bits='64' id='ae3e8ca6'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <class-decl name='PiocheBatch' is-struct='yes' visibility='default' is-declaration-only='yes' id='426ece15'/>
    <class-decl name='PiocheBot' is-struct='yes' visibility='default' is-declaration-only='yes' id='b7364000'/>
    <class-decl name='PiocheGame' is-struct='yes' visibility='default' is-declaration-only='yes' id='2024e8f1'/>
    <type-decl name='void' id='48b5725f'/>
    <function-decl name='pioche_status_name' mangled-name='pioche_status_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_status_name'>
      <parameter type-id='e175d4d4' name='status'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='pioche_status_message' mangled-name='pioche_status_message' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_status_message'>
      <parameter type-id='e175d4d4' name='status'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='pioche_version' mangled-name='pioche_version' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_version'>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='pioche_language_code' mangled-name='pioche_language_code' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_language_code'>
      <parameter type-id='8f92235e' name='index'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='pioche_seed_from_os' mangled-name='pioche_seed_from_os' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_seed_from_os'>
      <parameter type-id='5d6479ae' name='seed'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_catalogue_count' mangled-name='pioche_catalogue_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_catalogue_count'>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='pioche_catalogue_game' mangled-name='pioche_catalogue_game' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_catalogue_game'>
      <parameter type-id='8f92235e' name='game'/>
      <parameter type-id='80f4b756' name='language'/>
      <parameter type-id='1fc1f96c' name='info'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_catalogue_option' mangled-name='pioche_catalogue_option' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_catalogue_option'>
      <parameter type-id='8f92235e' name='game'/>
      <parameter type-id='8f92235e' name='option'/>
      <parameter type-id='80f4b756' name='language'/>
      <parameter type-id='03272e05' name='info'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_catalogue_card' mangled-name='pioche_catalogue_card' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_catalogue_card'>
      <parameter type-id='8f92235e' name='game'/>
      <parameter type-id='8f92235e' name='card'/>
      <parameter type-id='80f4b756' name='language'/>
      <parameter type-id='531cd5d0' name='info'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_catalogue_phrase' mangled-name='pioche_catalogue_phrase' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_catalogue_phrase'>
      <parameter type-id='8f92235e' name='game'/>
      <parameter type-id='80f4b756' name='key'/>
      <parameter type-id='80f4b756' name='language'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_catalogue_json' mangled-name='pioche_catalogue_json' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_catalogue_json'>
      <parameter type-id='80f4b756' name='language'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_new' mangled-name='pioche_game_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_new'>
      <parameter type-id='80f4b756' name='spec'/>
      <parameter type-id='9c313c2d' name='seed'/>
      <parameter type-id='c2b89969' name='game'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_from_position' mangled-name='pioche_game_from_position' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_from_position'>
      <parameter type-id='eaa32e2f' name='json'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='9c313c2d' name='seed'/>
      <parameter type-id='c2b89969' name='game'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_copy' mangled-name='pioche_game_copy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_copy'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='c2b89969' name='copy'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_free' mangled-name='pioche_game_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_free'>
      <parameter type-id='2780c6b9' name='game'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='pioche_game_spec' mangled-name='pioche_game_spec' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_spec'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_info' mangled-name='pioche_game_info' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_info'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='2fb20681' name='info'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_turn' mangled-name='pioche_game_turn' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_turn'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='4aafb922' name='seat'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_legal_moves' mangled-name='pioche_game_legal_moves' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_legal_moves'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='b2646da8' name='moves'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_apply' mangled-name='pioche_game_apply' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_apply'>
      <parameter type-id='2780c6b9' name='game'/>
      <parameter type-id='5b722b07' name='move'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_apply_as' mangled-name='pioche_game_apply_as' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_apply_as'>
      <parameter type-id='2780c6b9' name='game'/>
      <parameter type-id='3ff5601b' name='seat'/>
      <parameter type-id='5b722b07' name='move'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_arrange' mangled-name='pioche_game_arrange' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_arrange'>
      <parameter type-id='2780c6b9' name='game'/>
      <parameter type-id='3ff5601b' name='seat'/>
      <parameter type-id='a6798dcc' name='order'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_result' mangled-name='pioche_game_result' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_result'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='ad454778' name='result'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_position' mangled-name='pioche_game_position' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_position'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_notation' mangled-name='pioche_game_notation' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_notation'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='5b722b07' name='move'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_parse_move' mangled-name='pioche_game_parse_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_parse_move'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='80f4b756' name='notation'/>
      <parameter type-id='b2646da8' name='move'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_action' mangled-name='pioche_game_action' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_action'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='3ff5601b' name='seat'/>
      <parameter type-id='5b722b07' name='move'/>
      <parameter type-id='5f74b0b9' name='action'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_check_turn' mangled-name='pioche_game_check_turn' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_check_turn'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='3ff5601b' name='seat'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_check_move' mangled-name='pioche_game_check_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_check_move'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='5b722b07' name='move'/>
      <parameter type-id='80f4b756' name='language'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_find_move' mangled-name='pioche_game_find_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_find_move'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='80f4b756' name='notation'/>
      <parameter type-id='80f4b756' name='language'/>
      <parameter type-id='b2646da8' name='move'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_aim' mangled-name='pioche_game_aim' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_aim'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='3ff5601b' name='card'/>
      <parameter type-id='3ff5601b' name='from_zone'/>
      <parameter type-id='3ff5601b' name='from_index'/>
      <parameter type-id='3ff5601b' name='to_zone'/>
      <parameter type-id='3ff5601b' name='to_index'/>
      <parameter type-id='80f4b756' name='language'/>
      <parameter type-id='b2646da8' name='move'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_view' mangled-name='pioche_game_view' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_view'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='3ff5601b' name='viewer'/>
      <parameter type-id='d699477c' name='view'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_resample' mangled-name='pioche_game_resample' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_resample'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='3ff5601b' name='seat'/>
      <parameter type-id='9c313c2d' name='seed'/>
      <parameter type-id='c2b89969' name='sample'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_observation' mangled-name='pioche_game_observation' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_observation'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='3ff5601b' name='seat'/>
      <parameter type-id='361f7a7d' name='observation'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_observation_part' mangled-name='pioche_game_observation_part' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_observation_part'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='8f92235e' name='index'/>
      <parameter type-id='6a364384' name='part'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_event_count' mangled-name='pioche_game_event_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_event_count'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='3ff5601b' name='viewer'/>
      <parameter type-id='78c01427' name='count'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_events' mangled-name='pioche_game_events' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_events'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='3ff5601b' name='viewer'/>
      <parameter type-id='b59d7dce' name='cursor'/>
      <parameter type-id='af3f2f89' name='events'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_seat_text' mangled-name='pioche_game_seat_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_seat_text'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='3ff5601b' name='seat'/>
      <parameter type-id='80f4b756' name='language'/>
      <parameter type-id='13956559' name='names'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_zone_text' mangled-name='pioche_game_zone_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_zone_text'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='3ff5601b' name='zone'/>
      <parameter type-id='80f4b756' name='language'/>
      <parameter type-id='13956559' name='names'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_move_text' mangled-name='pioche_game_move_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_move_text'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='3ff5601b' name='seat'/>
      <parameter type-id='5b722b07' name='move'/>
      <parameter type-id='80f4b756' name='language'/>
      <parameter type-id='13956559' name='names'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_event_text' mangled-name='pioche_game_event_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_event_text'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='3ff5601b' name='viewer'/>
      <parameter type-id='b59d7dce' name='number'/>
      <parameter type-id='80f4b756' name='language'/>
      <parameter type-id='13956559' name='names'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_fact_text' mangled-name='pioche_game_fact_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_fact_text'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='3ff5601b' name='viewer'/>
      <parameter type-id='8f92235e' name='index'/>
      <parameter type-id='80f4b756' name='language'/>
      <parameter type-id='13956559' name='names'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_status_text' mangled-name='pioche_game_status_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_status_text'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='3ff5601b' name='viewer'/>
      <parameter type-id='80f4b756' name='language'/>
      <parameter type-id='13956559' name='names'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_view_text' mangled-name='pioche_game_view_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_view_text'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='3ff5601b' name='viewer'/>
      <parameter type-id='80f4b756' name='language'/>
      <parameter type-id='13956559' name='names'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_view_json' mangled-name='pioche_game_view_json' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_view_json'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='3ff5601b' name='viewer'/>
      <parameter type-id='80f4b756' name='language'/>
      <parameter type-id='13956559' name='names'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_events_json' mangled-name='pioche_game_events_json' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_events_json'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='3ff5601b' name='viewer'/>
      <parameter type-id='b59d7dce' name='cursor'/>
      <parameter type-id='80f4b756' name='language'/>
      <parameter type-id='13956559' name='names'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_undo' mangled-name='pioche_game_undo' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_undo'>
      <parameter type-id='2780c6b9' name='game'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_redo' mangled-name='pioche_game_redo' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_redo'>
      <parameter type-id='2780c6b9' name='game'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_can_undo' mangled-name='pioche_game_can_undo' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_can_undo'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='90421557' name='answer'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_can_redo' mangled-name='pioche_game_can_redo' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_can_redo'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='90421557' name='answer'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_revealed' mangled-name='pioche_game_revealed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_revealed'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='90421557' name='seats'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_history' mangled-name='pioche_game_history' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_history'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='b2646da8' name='moves'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_save' mangled-name='pioche_game_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_save'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='ae3e8ca6' name='bytes'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_load' mangled-name='pioche_game_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_load'>
      <parameter type-id='eaa32e2f' name='bytes'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='c2b89969' name='game'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_record' mangled-name='pioche_game_record' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_record'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_from_record' mangled-name='pioche_game_from_record' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_from_record'>
      <parameter type-id='eaa32e2f' name='record'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='c2b89969' name='game'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_new_with_host_chance' mangled-name='pioche_game_new_with_host_chance' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_new_with_host_chance'>
      <parameter type-id='80f4b756' name='spec'/>
      <parameter type-id='c2b89969' name='game'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_from_position_with_host_chance' mangled-name='pioche_game_from_position_with_host_chance' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_from_position_with_host_chance'>
      <parameter type-id='eaa32e2f' name='json'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='c2b89969' name='game'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_chance_request' mangled-name='pioche_game_chance_request' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_chance_request'>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='f02488a3' name='chance'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_supply_chance' mangled-name='pioche_game_supply_chance' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_supply_chance'>
      <parameter type-id='2780c6b9' name='game'/>
      <parameter type-id='8f92235e' name='outcome'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_game_retract_chance' mangled-name='pioche_game_retract_chance' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_game_retract_chance'>
      <parameter type-id='2780c6b9' name='game'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_level_name' mangled-name='pioche_level_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_level_name'>
      <parameter type-id='8f92235e' name='index'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='pioche_bot_new' mangled-name='pioche_bot_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_bot_new'>
      <parameter type-id='80f4b756' name='level'/>
      <parameter type-id='9c313c2d' name='seed'/>
      <parameter type-id='9c313c2d' name='iterations'/>
      <parameter type-id='8f92235e' name='time_ms'/>
      <parameter type-id='9983b0a4' name='bot'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_bot_free' mangled-name='pioche_bot_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_bot_free'>
      <parameter type-id='85978366' name='bot'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='pioche_bot_decisions' mangled-name='pioche_bot_decisions' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_bot_decisions'>
      <parameter type-id='f2a3810b' name='bot'/>
      <parameter type-id='5d6479ae' name='decisions'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_bot_set_decisions' mangled-name='pioche_bot_set_decisions' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_bot_set_decisions'>
      <parameter type-id='85978366' name='bot'/>
      <parameter type-id='9c313c2d' name='decisions'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_bot_choose' mangled-name='pioche_bot_choose' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_bot_choose'>
      <parameter type-id='85978366' name='bot'/>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='b2646da8' name='move'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_bot_start' mangled-name='pioche_bot_start' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_bot_start'>
      <parameter type-id='85978366' name='bot'/>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_bot_start_review' mangled-name='pioche_bot_start_review' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_bot_start_review'>
      <parameter type-id='85978366' name='bot'/>
      <parameter type-id='c54c3396' name='game'/>
      <parameter type-id='3ff5601b' name='seat'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_bot_think' mangled-name='pioche_bot_think' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_bot_think'>
      <parameter type-id='85978366' name='bot'/>
      <parameter type-id='9c313c2d' name='iterations'/>
      <parameter type-id='90421557' name='done'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_bot_best' mangled-name='pioche_bot_best' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_bot_best'>
      <parameter type-id='f2a3810b' name='bot'/>
      <parameter type-id='b2646da8' name='move'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_bot_hints' mangled-name='pioche_bot_hints' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_bot_hints'>
      <parameter type-id='f2a3810b' name='bot'/>
      <parameter type-id='6e9679a0' name='hints'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_bot_mistakes' mangled-name='pioche_bot_mistakes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_bot_mistakes'>
      <parameter type-id='f2a3810b' name='bot'/>
      <parameter type-id='4d3fae15' name='mistakes'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_bot_arena' mangled-name='pioche_bot_arena' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_bot_arena'>
      <parameter type-id='f2a3810b' name='challenger'/>
      <parameter type-id='f2a3810b' name='opponent'/>
      <parameter type-id='80f4b756' name='spec'/>
      <parameter type-id='9c313c2d' name='first'/>
      <parameter type-id='9c313c2d' name='deals'/>
      <parameter type-id='9c313c2d' name='seed'/>
      <parameter type-id='8f92235e' name='threads'/>
      <parameter type-id='6f84dcaf' name='tally'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_tally_from_counts' mangled-name='pioche_tally_from_counts' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_tally_from_counts'>
      <parameter type-id='9c313c2d' name='wins'/>
      <parameter type-id='9c313c2d' name='draws'/>
      <parameter type-id='9c313c2d' name='losses'/>
      <parameter type-id='8f92235e' name='sides'/>
      <parameter type-id='6f84dcaf' name='tally'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_batch_default_settings' mangled-name='pioche_batch_default_settings' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_batch_default_settings'>
      <parameter type-id='15d3f9fe' name='settings'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_batch_new' mangled-name='pioche_batch_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_batch_new'>
      <parameter type-id='80f4b756' name='spec'/>
      <parameter type-id='55ab74bb' name='settings'/>
      <parameter type-id='f06ce4ad' name='batch'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_batch_free' mangled-name='pioche_batch_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_batch_free'>
      <parameter type-id='a9186895' name='batch'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='pioche_batch_observe' mangled-name='pioche_batch_observe' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_batch_observe'>
      <parameter type-id='13618a44' name='batch'/>
      <parameter type-id='b37b48c9' name='buffers'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_batch_step' mangled-name='pioche_batch_step' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_batch_step'>
      <parameter type-id='a9186895' name='batch'/>
      <parameter type-id='09cf2547' name='moves'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='8f92235e' name='restart'/>
      <parameter type-id='b37b48c9' name='buffers'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_batch_random_moves' mangled-name='pioche_batch_random_moves' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_batch_random_moves'>
      <parameter type-id='a9186895' name='batch'/>
      <parameter type-id='b2646da8' name='moves'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_batch_seed' mangled-name='pioche_batch_seed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_batch_seed'>
      <parameter type-id='13618a44' name='batch'/>
      <parameter type-id='b59d7dce' name='index'/>
      <parameter type-id='5d6479ae' name='seed'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_playouts_run' mangled-name='pioche_playouts_run' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_playouts_run'>
      <parameter type-id='80f4b756' name='spec'/>
      <parameter type-id='9c313c2d' name='first'/>
      <parameter type-id='9c313c2d' name='games'/>
      <parameter type-id='9c313c2d' name='seed'/>
      <parameter type-id='8f92235e' name='threads'/>
      <parameter type-id='46f23316' name='result'/>
      <parameter type-id='5667c35b' name='error'/>
      <return type-id='e175d4d4'/>
    </function-decl>
    <function-decl name='pioche_stepper_apply' mangled-name='pioche_stepper_apply' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pioche_stepper_apply'>
      <parameter type-id='52d4d736' name='stepper'/>
      <parameter type-id='5b722b07' name='move'/>
      <return type-id='e175d4d4'/>
    </function-decl>
  </abi-instr>
</abi-corpus>
